import java.util.*;

/*
 * Everything in the grid is a Thing, even the water and the rocks round the
 * outside. That way there are no nulls and no out of bounds checks.
 */
abstract class Thing {
    boolean edibleBy(Fish f) {
        return false;
    }
}

class Rock extends Thing {
}

class Water extends Thing {
    public String toString() {
        return "_";
    }
}

class Fish extends Thing {
    char kind;
    int snacks = 0;

    Fish(char kind) {
        this.kind = kind;
    }

    boolean edibleBy(Fish f) {
        switch (kind) {
            case 'S':
                return f.kind != 'S';
            case 'M':
                return f.kind == 'L';
            default:
                return false;
        }
    }

    public String toString() {
        return "" + kind;
    }
}

public class BigFishGame {
    static final int[][] LOOK = {{0, -1}, {-1, 0}, {0, 1}, {1, 0}};
    static Thing[][] sea;
    static int a;
    static Set<Fish> prey;

    public static void main(String[] args) {
        a = Integer.parseInt(args[3]);
        sea = new Thing[a + 2][a + 2];
        prey = new HashSet<>();
        ArrayList<int[]> free = new ArrayList<>();
        for (int y = 0; y < a + 2; y++) {
            for (int x = 0; x < a + 2; x++) {
                if (y == 0 || x == 0 || y > a || x > a) {
                    sea[y][x] = new Rock();
                } else {
                    sea[y][x] = new Water();
                    free.add(new int[] {y, x});
                }
            }
        }

        Random dice = new Random();
        for (int k = 0; k < 3; k++) {
            for (int left = Integer.parseInt(args[k]); left > 0; left--) {
                int[] spot = free.remove(dice.nextInt(free.size()));
                Fish f = new Fish("LMS".charAt(k));
                sea[spot[0]][spot[1]] = f;
                if (f.kind != 'L') {
                    prey.add(f);
                }
            }
        }

        display("BEGINNING:");
        int rounds = 0;
        while (!prey.isEmpty() && round()) {
            rounds++;
        }
        display("END:");
        System.out.println("Rounds played: " + rounds);
    }

    static boolean round() {
        Set<Fish> done = new HashSet<>();
        boolean any = false;
        for (int y = 1; y <= a; y++) {
            for (int x = 1; x <= a; x++) {
                if (sea[y][x] instanceof Fish && done.add((Fish) sea[y][x])) {
                    any |= turn(y, x);
                }
            }
        }
        return any;
    }

    static boolean turn(int y, int x) {
        Fish me = (Fish) sea[y][x];
        for (int[] d : LOOK) {
            Thing t = sea[y + d[0]][x + d[1]];
            if (t.edibleBy(me)) {
                prey.remove(t);
                sea[y + d[0]][x + d[1]] = me;
                sea[y][x] = new Water();
                me.snacks++;
                if (me.kind == 'M' && me.snacks == 3) {
                    me.kind = 'L';
                    me.snacks = 0;
                    prey.remove(me);
                }
                return true;
            }
        }
        if (sea[y + 1][x] instanceof Water) {
            sea[y + 1][x] = me;
        } else if (sea[y][x + 1] instanceof Water) {
            sea[y][x + 1] = me;
        } else {
            return false;
        }
        sea[y][x] = new Water();
        return true;
    }

    static void display(String heading) {
        System.out.println(heading);
        for (int y = 1; y <= a; y++) {
            for (int x = 1; x <= a; x++) {
                System.out.printf("| %s ", sea[y][x]);
            }
            System.out.println("|");
        }
    }
}
