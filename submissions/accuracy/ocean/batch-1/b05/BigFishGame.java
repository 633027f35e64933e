import java.util.ArrayList;
import java.util.Collections;

/**
 * Ocean simulation with three sizes of fish.
 */
public class BigFishGame {

    static final char WATER = ' ';

    public static void main(String[] args) {
        if (args.length != 4) {
            System.out.println("Usage: java BigFishGame X Y Z A");
            return;
        }
        int larges = Integer.parseInt(args[0]);
        int mediums = Integer.parseInt(args[1]);
        int smalls = Integer.parseInt(args[2]);
        int dim = Integer.parseInt(args[3]);

        ArrayList<Character> bag = new ArrayList<>();
        bag.addAll(Collections.nCopies(larges, 'L'));
        bag.addAll(Collections.nCopies(mediums, 'M'));
        bag.addAll(Collections.nCopies(smalls, 'S'));
        while (bag.size() < dim * dim) {
            bag.add(WATER);
        }
        Collections.shuffle(bag);

        char[][] tank = new char[dim][dim];
        int[][] meals = new int[dim][dim];
        for (int i = 0; i < dim; i++) {
            for (int j = 0; j < dim; j++) {
                tank[i][j] = bag.remove(0);
            }
        }

        System.out.println("BEGINNING:");
        System.out.print(draw(tank));

        String before = "";
        while (!before.equals(draw(tank))) {
            before = draw(tank);
            if (!before.contains("M") && !before.contains("S")) {
                break;
            }
            boolean[][] finished = new boolean[dim][dim];

            for (int i = 0; i < dim; i++) {
                for (int j = 0; j < dim; j++) {
                    if (tank[i][j] != WATER && !finished[i][j]) {
                        // pick the fish up
                        char me = tank[i][j];
                        int count = meals[i][j];
                        tank[i][j] = WATER;
                        int y = i;
                        int x = j;
                        boolean ate = false;

                        // left
                        if (x > 0 && canEat(me, tank[y][x - 1])) {
                            x--;
                            tank[y][x] = WATER;
                            count++;
                            ate = true;
                        }
                        // top
                        if (!ate && y > 0 && canEat(me, tank[y - 1][x])) {
                            y--;
                            tank[y][x] = WATER;
                            count++;
                            ate = true;
                        }
                        // right
                        if (!ate && x < dim - 1 && canEat(me, tank[y][x + 1])) {
                            x++;
                            tank[y][x] = WATER;
                            count++;
                            ate = true;
                        }
                        // bottom
                        if (y < dim - 1 && canEat(me, tank[y + 1][x])) {
                            y++;
                            tank[y][x] = WATER;
                            count++;
                            ate = true;
                        }

                        if (!ate) {
                            if (y < dim - 1 && tank[y + 1][x] == WATER) {
                                y++;
                            } else if (x < dim - 1 && tank[y][x + 1] == WATER) {
                                x++;
                            }
                        }

                        if (me == 'M' && count >= 3) {
                            me = 'L';
                            count = 0;
                        }

                        // put it back down
                        tank[y][x] = me;
                        meals[y][x] = count;
                        finished[y][x] = true;
                    }
                }
            }
        }

        System.out.println("END:");
        System.out.print(draw(tank));
    }

    /** True if the first fish is able to eat the second. */
    static boolean canEat(char hunter, char other) {
        if (hunter == 'L') {
            return other == 'M' || other == 'S';
        }
        return hunter == 'M' && other == 'S';
    }

    /** Turns the tank into text. */
    static String draw(char[][] tank) {
        String text = "";
        for (char[] row : tank) {
            for (char spot : row) {
                text += "| " + (spot == WATER ? "__" : spot + "") + " ";
            }
            text += "|\n";
        }
        return text;
    }
}
