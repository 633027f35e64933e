import java.util.concurrent.ThreadLocalRandom;

// I wanted to practice recursion on this one.
public class BigFishGame {

    private static final int[] DR = {0, -1, 0, 1};
    private static final int[] DC = {-1, 0, 1, 0};
    private static final String[] LABEL = {"__", "S", "M", "L"};

    private static int n;
    private static int[][][] sea; // [row][col] = {size, meals}

    public static void main(String[] args) {
        n = Integer.parseInt(args[3]);
        sea = new int[n][n][2];
        scatter(3, Integer.parseInt(args[0]));
        scatter(2, Integer.parseInt(args[1]));
        scatter(1, Integer.parseInt(args[2]));

        System.out.println("BEGINNING:");
        printFrom(0);
        boolean again = true;
        while (again) {
            again = sweepFrom(0);
        }
        System.out.println("END:");
        printFrom(0);
    }

    private static void scatter(int size, int count) {
        for (int i = 0; i < count; i++) {
            settleAt(ThreadLocalRandom.current().nextInt(n * n), size);
        }
    }

    // if the spot is taken, use the next one
    private static void settleAt(int spot, int size) {
        if (sea[spot / n][spot % n][0] == 0) {
            sea[spot / n][spot % n][0] = size;
        } else {
            settleAt((spot + 1) % (n * n), size);
        }
    }

    private static boolean sweepFrom(int r) {
        if (r == n) {
            return false;
        }
        return sweepRow(r, 0) || sweepFrom(r + 1);
    }

    private static boolean sweepRow(int r, int c) {
        if (c == n) {
            return false;
        }
        boolean acted = sea[r][c][0] > 0 && (eat(r, c, 0) || swim(r, c, 3));
        boolean rest = sweepRow(r, c + 1);
        return acted || rest;
    }

    private static boolean eat(int r, int c, int dir) {
        if (dir == 4) {
            return false;
        }
        int[] me = sea[r][c];
        int other = look(r + DR[dir], c + DC[dir]);
        if (other <= 0 || other >= me[0]) {
            return eat(r, c, dir + 1);
        }
        me[1]++;
        if (me[0] == 2 && me[1] == 3) {
            me[0] = 3;
            me[1] = 0;
        }
        go(r, c, dir);
        return true;
    }

    // direction 3 is down, 2 is right
    private static boolean swim(int r, int c, int dir) {
        if (dir < 2) {
            return false;
        }
        if (look(r + DR[dir], c + DC[dir]) != 0) {
            return swim(r, c, dir - 1);
        }
        go(r, c, dir);
        return true;
    }

    private static int look(int r, int c) {
        return (r < 0 || c < 0 || r >= n || c >= n) ? -1 : sea[r][c][0];
    }

    private static void go(int r, int c, int dir) {
        sea[r + DR[dir]][c + DC[dir]] = sea[r][c];
        sea[r][c] = new int[2];
    }

    private static String rowText(int r, int c) {
        return c == n ? "|" : "| " + LABEL[sea[r][c][0]] + " " + rowText(r, c + 1);
    }

    private static void printFrom(int r) {
        if (r < n) {
            System.out.println(rowText(r, 0));
            printFrom(r + 1);
        }
    }
}
