import java.util.ArrayList;
import java.util.Collections;

public class BigFishGame {
    public static void main(String[] args) {
        int bigOnes = Integer.parseInt(args[0]);
        int mediumOnes = Integer.parseInt(args[1]);
        int littleOnes = Integer.parseInt(args[2]);
        int width = Integer.parseInt(args[3]);

        // 0 = water, 1 = S, 2 = M, 3 = L
        ArrayList<Integer> bag = new ArrayList<Integer>();
        for (int i = 0; i < bigOnes; i++) {
            bag.add(3);
        }
        for (int i = 0; i < mediumOnes; i++) {
            bag.add(2);
        }
        for (int i = 0; i < littleOnes; i++) {
            bag.add(1);
        }
        while (bag.size() < width * width) {
            bag.add(0);
        }
        Collections.shuffle(bag);

        int[][] grid = new int[width][width];
        int[][] food = new int[width][width];
        for (int a = 0; a < width; a++) {
            for (int b = 0; b < width; b++) {
                grid[a][b] = bag.remove(0);
            }
        }

        System.out.println("Welcome to the ocean!");
        System.out.println("BEGINNING:");
        draw(grid);

        boolean onlyLarge = false;
        boolean stuck = false;
        while (!onlyLarge && !stuck) {
            onlyLarge = true;
            stuck = true;
            boolean[][] finished = new boolean[width][width];

            for (int a = 0; a < width; a++) {
                for (int b = 0; b < width; b++) {
                    int me = grid[a][b];
                    if (me == 1 || me == 2) {
                        onlyLarge = false;
                    }
                    if (me != 0 && finished[a][b] == false) {
                        int toA = a;
                        int toB = b;
                        boolean eating = false;

                        if (b - 1 >= 0 && grid[a][b - 1] != 0 && grid[a][b - 1] < me) {
                            toB = b - 1;
                            eating = true;
                        } else if (a - 1 >= 0 && grid[a - 1][b] != 0 && grid[a - 1][b] < me) {
                            toA = a - 1;
                            eating = true;
                        } else if (b + 1 < width && grid[a][b + 1] != 0 && grid[a][b + 1] < me) {
                            toB = b + 1;
                            eating = true;
                        } else if (a + 1 < width && grid[a + 1][b] != 0 && grid[a + 1][b] < me) {
                            toA = a + 1;
                            eating = true;
                        } else if (a + 1 < width && grid[a + 1][b] == 0) {
                            toA = a + 1;
                        } else if (b + 1 < width && grid[a][b + 1] == 0) {
                            toB = b + 1;
                        }

                        int total = food[a][b];
                        if (eating) {
                            total = total + 1;
                        }
                        if (me == 2 && total >= 3) {
                            me = 3;
                            total = 0;
                        }

                        grid[a][b] = 0;
                        food[a][b] = 0;
                        grid[toA][toB] = me;
                        food[toA][toB] = total;
                        finished[toA][toB] = true;
                        if (toA != a || toB != b) {
                            stuck = false;
                        }
                    }
                }
            }
        }

        System.out.println("END:");
        draw(grid);
    }

    public static void draw(int[][] grid) {
        String[] names = {"__", "S", "M", "L"};
        for (int a = 0; a < grid.length; a++) {
            for (int b = 0; b < grid.length; b++) {
                System.out.print("| " + names[grid[a][b]] + " ");
            }
            System.out.println("|");
        }
        System.out.println();
    }
}
