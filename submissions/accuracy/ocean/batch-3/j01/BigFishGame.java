import java.util.Random;

/*
 * The whole ocean is one long int array, spot = row * width + column.
 * Tens digit is the size of the fish, ones digit is how much it ate.
 */
public class BigFishGame {

    static final int WATER = 0;
    static final int SMALL = 10;
    static final int MEDIUM = 20;
    static final int LARGE = 30;

    static int[] sea;
    static int width;
    static Random rng = new Random();

    public static void main(String[] args) {
        int large = Integer.parseInt(args[0]);
        int medium = Integer.parseInt(args[1]);
        int small = Integer.parseInt(args[2]);
        width = Integer.parseInt(args[3]);

        if (large + medium + small > width * width) {
            System.out.println("That many fish will not fit.");
            return;
        }

        sea = new int[width * width];
        drop(LARGE, large);
        drop(MEDIUM, medium);
        drop(SMALL, small);

        show("BEGINNING:");

        int actions = 1;
        while (actions > 0) {
            actions = 0;
            for (int spot = 0; spot < sea.length; spot++) {
                if (sea[spot] != WATER) {
                    if (hunt(spot) || swim(spot)) {
                        actions++;
                    }
                }
            }
        }

        show("END:");
    }

    static void drop(int code, int howMany) {
        while (howMany > 0) {
            int spot = rng.nextInt(sea.length);
            if (sea[spot] == WATER) {
                sea[spot] = code;
                howMany--;
            }
        }
    }

    static boolean hunt(int spot) {
        int row = spot / width;
        int col = spot % width;

        if (col > 0 && bite(spot, spot - 1)) {
            return true;
        }
        if (row > 0 && bite(spot, spot - width)) {
            return true;
        }
        if (col < width - 1 && bite(spot, spot + 1)) {
            return true;
        }
        return row < width - 1 && bite(spot, spot + width);
    }

    static boolean bite(int me, int other) {
        if (sea[other] == WATER || sea[other] >= sea[me]) {
            return false;
        }
        int code = sea[me];
        if (code < LARGE) {
            code++;
        }
        if (code == MEDIUM + 3) {
            code = LARGE;
        }
        sea[other] = code;
        sea[me] = WATER;
        return true;
    }

    static boolean swim(int spot) {
        int target;
        if (spot + width < sea.length && sea[spot + width] == WATER) {
            target = spot + width;
        } else if ((spot + 1) % width != 0 && sea[spot + 1] == WATER) {
            target = spot + 1;
        } else {
            return false;
        }
        sea[target] = sea[spot];
        sea[spot] = WATER;
        return true;
    }

    static void show(String title) {
        String[] names = {"__", "S", "M", "L"};
        System.out.println(title);
        for (int spot = 0; spot < sea.length; spot++) {
            System.out.print("| " + names[sea[spot] / 10] + " ");
            if ((spot + 1) % width == 0) {
                System.out.println("|");
            }
        }
    }
}
