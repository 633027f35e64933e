import java.util.ArrayList;
import java.util.Collections;

// everything in the tank is a Thing, even the water and the walls
class Thing {
    String label() {
        return "##";
    }

    boolean isWater() {
        return false;
    }

    boolean isFoodFor(int level) {
        return false;
    }
}

class Water extends Thing {
    String label() {
        return "__";
    }

    boolean isWater() {
        return true;
    }
}

class Fish extends Thing {
    int level; // 1 small, 2 medium, 3 large
    int snacks;

    Fish(int level) {
        this.level = level;
    }

    String label() {
        if (level == 3) {
            return "L";
        }
        return level == 2 ? "M" : "S";
    }

    boolean isFoodFor(int otherLevel) {
        return otherLevel > level;
    }

    void snack() {
        snacks = snacks + 1;
        if (snacks == 3 && level == 2) {
            level = 3;
            snacks = 0;
        }
    }
}

public class BigFishGame {
    static Thing[][] tank;
    static int a;
    static int moves = 0;

    public static void main(String[] args) {
        a = Integer.valueOf(args[3]);

        ArrayList<Thing> bag = new ArrayList<>();
        for (int arg = 0; arg < 3; arg++) {
            for (int k = Integer.valueOf(args[arg]); k > 0; k--) {
                bag.add(new Fish(3 - arg));
            }
        }
        while (bag.size() < a * a) {
            bag.add(new Water());
        }
        Collections.shuffle(bag);

        // 2 bigger so there is a wall all the way around
        tank = new Thing[a + 2][a + 2];
        for (int y = 0; y < a + 2; y++) {
            for (int x = 0; x < a + 2; x++) {
                if (y == 0 || x == 0 || y == a + 1 || x == a + 1) {
                    tank[y][x] = new Thing();
                } else {
                    tank[y][x] = bag.remove(bag.size() - 1);
                }
            }
        }

        dump("BEGINNING:");

        while (true) {
            int movesBefore = moves;
            boolean sawLittleFish = false;
            for (int y = 1; y <= a; y++) {
                for (int x = 1; x <= a; x++) {
                    if (tank[y][x] instanceof Fish) {
                        Fish me = (Fish) tank[y][x];
                        if (me.level < 3) {
                            sawLittleFish = true;
                        }
                        if (tank[y][x - 1].isFoodFor(me.level)) {
                            go(me, y, x, y, x - 1);
                        } else if (tank[y - 1][x].isFoodFor(me.level)) {
                            go(me, y, x, y - 1, x);
                        } else if (tank[y][x + 1].isFoodFor(me.level)) {
                            go(me, y, x, y, x + 1);
                        } else if (tank[y + 1][x].isFoodFor(me.level) || tank[y + 1][x].isWater()) {
                            go(me, y, x, y + 1, x);
                        } else if (tank[y][x + 1].isWater()) {
                            go(me, y, x, y, x + 1);
                        }
                    }
                }
            }
            if (!sawLittleFish || moves == movesBefore) {
                break;
            }
        }

        dump("END:");
    }

    static void go(Fish me, int y, int x, int toY, int toX) {
        if (!tank[toY][toX].isWater()) {
            me.snack();
        }
        tank[toY][toX] = me;
        tank[y][x] = new Water();
        moves++;
    }

    static void dump(String heading) {
        System.out.println(heading);
        for (int y = 1; y <= a; y++) {
            System.out.print("|");
            for (int x = 1; x <= a; x++) {
                System.out.print(" " + tank[y][x].label() + " |");
            }
            System.out.println();
        }
        System.out.println();
    }
}
