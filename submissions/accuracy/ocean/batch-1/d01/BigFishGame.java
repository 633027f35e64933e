import java.util.Arrays;
import java.util.Random;

/*
 * The ocean is stored in one long array.
 * Row r, column c lives at index r * side + c.
 */
public class BigFishGame {

    static final String NAMES = "_SML";

    static int side;
    static int[] sea;
    static int[] belly;

    public static void main(String[] args) {
        int large = Integer.parseInt(args[0]);
        int medium = Integer.parseInt(args[1]);
        int small = Integer.parseInt(args[2]);
        side = Integer.parseInt(args[3]);

        sea = new int[side * side];
        belly = new int[side * side];

        Arrays.fill(sea, 0, large, 3);
        Arrays.fill(sea, large, large + medium, 2);
        Arrays.fill(sea, large + medium, large + medium + small, 1);
        mix();

        show("BEGINNING:");

        int[] before;
        do {
            before = sea.clone();
            for (int i = 0; i < sea.length; i++) {
                if (sea[i] != 0) {
                    play(i);
                }
            }
        } while (!Arrays.equals(before, sea));

        show("END:");
    }

    static void mix() {
        Random gen = new Random();
        for (int i = sea.length - 1; i > 0; i--) {
            int j = gen.nextInt(i + 1);
            int temp = sea[i];
            sea[i] = sea[j];
            sea[j] = temp;
        }
    }

    static void play(int i) {
        int food = findFood(i);
        if (food != -1) {
            belly[i]++;
            if (sea[i] == 2 && belly[i] >= 3) {
                sea[i] = 3;
                belly[i] = 0;
            }
            shift(i, food);
        } else if (i + side < sea.length && sea[i + side] == 0) {
            shift(i, i + side);
        } else if ((i + 1) % side != 0 && sea[i + 1] == 0) {
            shift(i, i + 1);
        }
    }

    // index of the food, or -1 for none
    static int findFood(int i) {
        if (i - 1 >= 0 && smaller(i - 1, i)) {
            return i - 1;
        }
        if (i - side >= 0 && smaller(i - side, i)) {
            return i - side;
        }
        if ((i + 1) % side != 0 && smaller(i + 1, i)) {
            return i + 1;
        }
        if (i + side < sea.length && smaller(i + side, i)) {
            return i + side;
        }
        return -1;
    }

    static boolean smaller(int a, int b) {
        return sea[a] > 0 && sea[a] < sea[b];
    }

    static void shift(int from, int to) {
        sea[to] = sea[from];
        belly[to] = belly[from];
        sea[from] = 0;
        belly[from] = 0;
    }

    static void show(String title) {
        System.out.println(title);
        for (int i = 0; i < sea.length; i++) {
            System.out.print("| " + NAMES.charAt(sea[i]) + " ");
            if (i % side == side - 1) {
                System.out.println("|");
            }
        }
    }
}
