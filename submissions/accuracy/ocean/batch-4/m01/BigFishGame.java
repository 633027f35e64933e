import java.util.Random;

/*
 * The whole ocean is one int array, cell = row * side + col.
 * Tens digit is the size (1 small, 2 medium, 3 large), ones digit is meals.
 * For example 21 is a medium fish that ate once.
 */
public class BigFishGame {
    static final int SMALL = 10;
    static final int MEDIUM = 20;
    static final int LARGE = 30;

    static int side;
    static int[] sea;

    public static void main(String[] args) {
        side = Integer.parseInt(args[3]);
        sea = new int[side * side];
        Random rng = new Random();
        drop(LARGE, Integer.parseInt(args[0]), rng);
        drop(MEDIUM, Integer.parseInt(args[1]), rng);
        drop(SMALL, Integer.parseInt(args[2]), rng);
        show("BEGINNING:");

        int actions;
        do {
            actions = 0;
            for (int p = 0; p < sea.length; p++) {
                if (sea[p] == 0) {
                    continue;
                }
                int to = findFood(p);
                if (to != -1) {
                    sea[p]++;
                    if (sea[p] == MEDIUM + 3) {
                        sea[p] = LARGE;
                    }
                } else {
                    to = findWater(p);
                }
                if (to != -1) {
                    sea[to] = sea[p];
                    sea[p] = 0;
                    actions++;
                }
            }
        } while (actions > 0);

        show("END:");
    }

    static void drop(int code, int howMany, Random rng) {
        while (howMany > 0) {
            int p = rng.nextInt(sea.length);
            if (sea[p] == 0) {
                sea[p] = code;
                howMany--;
            }
        }
    }

    static boolean beats(int p, int q) {
        return sea[q] != 0 && sea[p] / 10 > sea[q] / 10;
    }

    static int findFood(int p) {
        if (p % side > 0 && beats(p, p - 1)) {
            return p - 1;
        }
        if (p >= side && beats(p, p - side)) {
            return p - side;
        }
        if (p % side < side - 1 && beats(p, p + 1)) {
            return p + 1;
        }
        if (p + side < sea.length && beats(p, p + side)) {
            return p + side;
        }
        return -1;
    }

    static int findWater(int p) {
        if (p + side < sea.length && sea[p + side] == 0) {
            return p + side;
        }
        if (p % side < side - 1 && sea[p + 1] == 0) {
            return p + 1;
        }
        return -1;
    }

    static void show(String title) {
        System.out.println(title);
        for (int p = 0; p < sea.length; p++) {
            if (sea[p] >= LARGE) {
                System.out.print("| L ");
            } else if (sea[p] >= MEDIUM) {
                System.out.print("| M ");
            } else if (sea[p] >= SMALL) {
                System.out.print("| S ");
            } else {
                System.out.print("| __ ");
            }
            if (p % side == side - 1) {
                System.out.println("|");
            }
        }
    }
}
