import java.util.Random;

public class BigFishGame {

    static String[][] tank;
    static int[][] belly;
    static int moves = 0;

    public static void main(String[] args) {
        if (args.length != 4) {
            System.out.println("Please type 4 numbers");
            return;
        }
        int n = Integer.parseInt(args[3]);
        tank = new String[n][n];
        belly = new int[n][n];

        addFish("L", Integer.parseInt(args[0]), n);
        addFish("M", Integer.parseInt(args[1]), n);
        addFish("S", Integer.parseInt(args[2]), n);

        System.out.println("BEGINNING:");
        printTank(n);

        int oldMoves = -1;
        while (moves != oldMoves) {
            oldMoves = moves;
            for (int row = 0; row < n; row++) {
                for (int col = 0; col < n; col++) {
                    if (tank[row][col] != null) {
                        boolean ate = tryEat(row, col, row, col - 1, n);
                        if (!ate) {
                            ate = tryEat(row, col, row - 1, col, n);
                        }
                        if (!ate) {
                            ate = tryEat(row, col, row, col + 1, n);
                        }
                        if (!ate) {
                            ate = tryEat(row, col, row + 1, col, n);
                        }
                        if (!ate) {
                            swim(row, col, n);
                        }
                    }
                }
            }
        }

        System.out.println("END:");
        printTank(n);
        System.out.println("Total moves: " + moves);
    }

    public static void addFish(String letter, int howMany, int n) {
        Random gen = new Random();
        for (int k = 0; k < howMany; k++) {
            int spot = gen.nextInt(n * n);
            if (tank[spot / n][spot % n] == null) {
                tank[spot / n][spot % n] = letter;
            } else {
                k--; // taken, go again
            }
        }
    }

    public static boolean tryEat(int row, int col, int row2, int col2, int n) {
        if (row2 < 0 || col2 < 0 || row2 >= n || col2 >= n) {
            return false;
        }
        if (tank[row2][col2] == null) {
            return false;
        }
        String pair = tank[row][col] + tank[row2][col2];
        if (pair.equals("LM") || pair.equals("LS") || pair.equals("MS")) {
            tank[row2][col2] = tank[row][col];
            belly[row2][col2] = belly[row][col] + 1;
            tank[row][col] = null;
            belly[row][col] = 0;
            if (belly[row2][col2] == 3) {
                tank[row2][col2] = "L";
                belly[row2][col2] = 0;
            }
            moves++;
            return true;
        }
        return false;
    }

    public static void swim(int row, int col, int n) {
        int newRow = row;
        int newCol = col;
        if (row + 1 < n && tank[row + 1][col] == null) {
            newRow = row + 1;
        }
        if (col + 1 < n && tank[newRow][col + 1] == null) {
            newCol = col + 1;
        }
        if (newRow != row || newCol != col) {
            tank[newRow][newCol] = tank[row][col];
            belly[newRow][newCol] = belly[row][col];
            tank[row][col] = null;
            belly[row][col] = 0;
            moves++;
        }
    }

    public static void printTank(int n) {
        for (int row = 0; row < n; row++) {
            System.out.print("| ");
            for (int col = 0; col < n; col++) {
                if (tank[row][col] == null) {
                    System.out.print("__ | ");
                } else {
                    System.out.print(tank[row][col] + " | ");
                }
            }
            System.out.println();
        }
    }
}
