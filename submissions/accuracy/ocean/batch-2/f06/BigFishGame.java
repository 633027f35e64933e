import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;

public class BigFishGame {

    enum Kind {
        SMALL('S'), MEDIUM('M'), LARGE('L');

        final char symbol;

        Kind(char symbol) {
            this.symbol = symbol;
        }
    }

    static class Fish {
        Kind kind;
        int score;

        Fish(Kind kind) {
            this.kind = kind;
        }
    }

    static final int[][] LOOK = {{0, -1}, {-1, 0}, {0, 1}, {1, 0}};

    public static void main(String[] args) {
        int a = Integer.parseInt(args[3]);
        Fish[][] tank = new Fish[a][a];

        List<int[]> openSpots = new ArrayList<>();
        for (int i = 0; i < a; i++) {
            for (int j = 0; j < a; j++) {
                openSpots.add(new int[] {i, j});
            }
        }
        spawn(tank, openSpots, Kind.LARGE, Integer.parseInt(args[0]));
        spawn(tank, openSpots, Kind.MEDIUM, Integer.parseInt(args[1]));
        spawn(tank, openSpots, Kind.SMALL, Integer.parseInt(args[2]));

        Fish[][] original = copyOf(tank);
        while (true) {
            if (!runRound(tank)) {
                break;
            }
        }

        report("BEGINNING", original);
        report("END", tank);
    }

    static void spawn(Fish[][] tank, List<int[]> openSpots, Kind kind, int count) {
        for (int k = 0; k < count; k++) {
            int pick = ThreadLocalRandom.current().nextInt(openSpots.size());
            int[] spot = openSpots.remove(pick);
            tank[spot[0]][spot[1]] = new Fish(kind);
        }
    }

    static Fish[][] copyOf(Fish[][] tank) {
        Fish[][] copy = new Fish[tank.length][];
        for (int i = 0; i < tank.length; i++) {
            copy[i] = Arrays.copyOf(tank[i], tank.length);
        }
        return copy;
    }

    static boolean runRound(Fish[][] tank) {
        boolean anything = false;
        int last = tank.length - 1;
        for (int i = 0; i <= last; i++) {
            for (int j = 0; j <= last; j++) {
                Fish me = tank[i][j];
                if (me == null) {
                    continue;
                }
                int[] food = findFood(tank, i, j);
                if (food != null) {
                    tank[food[0]][food[1]] = me;
                    me.score++;
                    if (me.kind == Kind.MEDIUM && me.score == 3) {
                        me.kind = Kind.LARGE;
                        me.score = 0;
                    }
                } else if (i < last && tank[i + 1][j] == null) {
                    tank[i + 1][j] = me;
                } else if (j < last && tank[i][j + 1] == null) {
                    tank[i][j + 1] = me;
                } else {
                    continue;
                }
                tank[i][j] = null;
                anything = true;
            }
        }
        return anything;
    }

    static int[] findFood(Fish[][] tank, int i, int j) {
        for (int[] d : LOOK) {
            int ni = i + d[0];
            int nj = j + d[1];
            if (Math.min(ni, nj) < 0 || Math.max(ni, nj) >= tank.length) {
                continue;
            }
            if (tank[ni][nj] != null && tank[ni][nj].kind.ordinal() < tank[i][j].kind.ordinal()) {
                return new int[] {ni, nj};
            }
        }
        return null;
    }

    static void report(String label, Fish[][] tank) {
        System.out.printf("%s:%n", label);
        for (Fish[] row : tank) {
            for (Fish f : row) {
                System.out.printf("| %-2s ", f == null ? "__" : f.kind.symbol);
            }
            System.out.printf("|%n");
        }
    }
}
