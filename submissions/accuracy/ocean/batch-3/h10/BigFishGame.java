import java.util.Arrays;
import java.util.Random;

public class BigFishGame {

    static Random picker = new Random();
    static String[][] fishes;
    static int[][] counts;
    static int max;

    public static void main(String[] args) {
        int size = Integer.parseInt(args[3]);
        max = size - 1;
        fishes = new String[size][size];
        counts = new int[size][size];
        for (int i = 0; i < size; i++) {
            Arrays.fill(fishes[i], "__");
        }

        String[] kinds = { "L", "M", "S" };
        for (int k = 0; k < 3; k++) {
            for (int n = 0; n < Integer.parseInt(args[k]); n++) {
                putFish(kinds[k]);
            }
        }

        System.out.println("BEGINNING:");
        printFishes();

        String before = "";
        while (!before.equals(Arrays.deepToString(fishes))) {
            before = Arrays.deepToString(fishes);
            for (int i = 0; i <= max; i++) {
                for (int j = 0; j <= max; j++) {
                    if (fishes[i][j].equals("__")) {
                        // nothing here
                    } else if (j > 0 && edible(fishes[i][j], fishes[i][j - 1])) {
                        feed(i, j);
                        shift(i, j, 0, -1);
                    } else if (i > 0 && edible(fishes[i][j], fishes[i - 1][j])) {
                        feed(i, j);
                        shift(i, j, -1, 0);
                    } else if (j < max && edible(fishes[i][j], fishes[i][j + 1])) {
                        feed(i, j);
                        shift(i, j, 0, 1);
                    } else if (i < max && edible(fishes[i][j], fishes[i + 1][j])) {
                        feed(i, j);
                        shift(i, j, 1, 0);
                    } else {
                        swim(i, j);
                    }
                }
            }
        }

        System.out.println("END:");
        printFishes();
    }

    public static void putFish(String kind) {
        while (true) {
            int i = picker.nextInt(max + 1);
            int j = picker.nextInt(max + 1);
            if (fishes[i][j].equals("__")) {
                fishes[i][j] = kind;
                break;
            }
        }
    }

    public static boolean edible(String hunter, String prey) {
        boolean yes = false;
        if (hunter.equals("L") && prey.equals("M") || prey.equals("S")) {
            yes = true;
        }
        if (hunter.equals("M") && prey.equals("S")) {
            yes = true;
        }
        return yes;
    }

    public static void feed(int i, int j) {
        counts[i][j] += 1;
        if (counts[i][j] >= 3 && fishes[i][j].equals("M")) {
            fishes[i][j] = "L";
            counts[i][j] = 0;
        }
    }

    public static void swim(int i, int j) {
        if (i < max && j < max) {
            if (fishes[i + 1][j].equals("__")) {
                shift(i, j, 1, 0);
            } else if (fishes[i][j + 1].equals("__")) {
                shift(i, j, 0, 1);
            }
        } else if (i == max && j < max) {
            // sea floor
            if (fishes[i][j + 1].equals("__")) {
                shift(i, j, 0, 1);
            }
        }
    }

    public static void shift(int i, int j, int down, int across) {
        fishes[i + down][j + across] = fishes[i][j];
        counts[i + down][j + across] = counts[i][j];
        fishes[i][j] = "__";
        counts[i][j] = 0;
    }

    public static void printFishes() {
        for (int i = 0; i <= max; i++) {
            System.out.print("| ");
            for (int j = 0; j <= max; j++) {
                System.out.print(fishes[i][j] + " | ");
            }
            System.out.println();
        }
    }
}
