import java.util.ArrayList;

public class BigFishGame {

    static char[][] water;
    static int[][] meals;
    static boolean[][] went;
    static int side;
    static boolean somethingHappened = true;

    public static void main(String[] args) {
        if (args.length != 4) {
            System.out.println("Please give 4 numbers");
            return;
        }
        int bigs = Integer.parseInt(args[0]);
        int mids = Integer.parseInt(args[1]);
        int littles = Integer.parseInt(args[2]);
        side = Integer.parseInt(args[3]);
        water = new char[side][side];
        meals = new int[side][side];

        ArrayList<Integer> open = new ArrayList<Integer>();
        for (int i = 0; i < side * side; i++) {
            open.add(i);
            water[i / side][i % side] = '_';
        }
        for (int i = 0; i < bigs; i++) {
            int spot = open.remove((int) (Math.random() * open.size()));
            water[spot / side][spot % side] = 'L';
        }
        for (int i = 0; i < mids; i++) {
            int spot = open.remove((int) (Math.random() * open.size()));
            water[spot / side][spot % side] = 'M';
        }
        for (int i = 0; i < littles; i++) {
            int spot = open.remove((int) (Math.random() * open.size()));
            water[spot / side][spot % side] = 'S';
        }

        System.out.println("Welcome to the fish game!");
        System.out.println("BEGINNING:");
        print();

        int rounds = 0;
        while (!onlyLarge() && somethingHappened) {
            somethingHappened = false;
            went = new boolean[side][side];
            for (int i = 0; i < side; i++) {
                for (int j = 0; j < side; j++) {
                    if (water[i][j] == '_' || went[i][j]) {
                        continue;
                    }
                    boolean full = tryEat(i, j, i, j - 1);
                    if (!full) {
                        full = tryEat(i, j, i - 1, j);
                    }
                    if (!full) {
                        full = tryEat(i, j, i, j + 1);
                    }
                    if (!full) {
                        full = tryEat(i, j, i + 1, j);
                    }
                    if (!full) {
                        if (i + 1 < side && water[i + 1][j] == '_') {
                            move(i, j, i + 1, j);
                        } else if (j + 1 < side && water[i][j + 1] == '_') {
                            move(i, j, i, j + 1);
                        }
                    }
                }
            }
            rounds++;
        }

        System.out.println("END:");
        print();
        System.out.println("It took " + rounds + " rounds.");
    }

    static boolean tryEat(int i, int j, int i2, int j2) {
        if (i2 < 0 || j2 < 0 || i2 >= side || j2 >= side) {
            return false;
        }
        String pair = "" + water[i][j] + water[i2][j2];
        if (pair.equals("LM") || pair.equals("LS") || pair.equals("MS")) {
            meals[i][j]++;
            if (water[i][j] == 'M' && meals[i][j] > 2) {
                water[i][j] = 'L';
                meals[i][j] = 0;
            }
            move(i, j, i2, j2);
            return true;
        }
        return false;
    }

    static void move(int i, int j, int i2, int j2) {
        water[i2][j2] = water[i][j];
        meals[i2][j2] = meals[i][j];
        water[i][j] = '_';
        meals[i][j] = 0;
        went[i2][j2] = true;
        somethingHappened = true;
    }

    static boolean onlyLarge() {
        boolean answer = true;
        for (int i = 0; i < side; i++) {
            for (int j = 0; j < side; j++) {
                if (water[i][j] == 'M' || water[i][j] == 'S') {
                    answer = false;
                }
            }
        }
        return answer;
    }

    static void print() {
        for (int i = 0; i < side; i++) {
            for (int j = 0; j < side; j++) {
                System.out.print("| " + water[i][j] + " ");
            }
            System.out.println("|");
        }
    }
}
