import java.util.*;

public class BigFishGame {

    static char[][] grid;
    static int[][] belly;
    static boolean[][] done;
    static int A;

    public static void main(String[] args) {
        int X = Integer.parseInt(args[0]);
        int Y = Integer.parseInt(args[1]);
        int Z = Integer.parseInt(args[2]);
        A = Integer.parseInt(args[3]);
        System.out.println("Making a " + A + " by " + A + " ocean...");

        grid = new char[A][A];
        belly = new int[A][A];
        ArrayList<Integer> open = new ArrayList<Integer>();
        for (int i = 0; i < A * A; i++) {
            grid[i / A][i % A] = '_';
            open.add(i);
        }
        Random gen = new Random();
        for (int i = 0; i < X + Y + Z; i++) {
            int pick = open.remove(gen.nextInt(open.size()));
            grid[pick / A][pick % A] = i < X ? 'L' : i < X + Y ? 'M' : 'S';
        }

        System.out.println("BEGINNING:");
        draw();

        while (true) {
            String oldMap = shape();
            done = new boolean[A][A];

            for (int r = 0; r < A; r++) {
                for (int c = 0; c < A; c++) {
                    if (grid[r][c] == '_' || done[r][c]) {
                        continue;
                    }
                    if (tasty(r, c, r, c - 1)) {
                        go(r, c, r, c - 1);
                    } else if (tasty(r, c, r - 1, c)) {
                        go(r, c, r - 1, c);
                    } else if (tasty(r, c, r, c + 1)) {
                        go(r, c, r, c + 1);
                    } else if (tasty(r, c, r + 1, c)) {
                        go(r, c, r + 1, c);
                    } else if (r + 1 < A && grid[r + 1][c] == '_') {
                        go(r, c, r + 1, c);
                    } else if (c + 1 < A && grid[r][c + 1] == '_') {
                        go(r, c, r, c + 1);
                    }
                }
            }

            //System.out.println(shape());
            if (shape().equals(oldMap)) {
                break;
            }
        }

        System.out.println("END:");
        draw();
    }

    // short text version of the ocean so two rounds can be compared
    static String shape() {
        String s = "";
        for (int r = 0; r < A; r++) {
            s = s + new String(grid[r]).replace("_", "") + "/";
        }
        return s;
    }

    static boolean tasty(int r, int c, int r2, int c2) {
        if (r2 < 0 || r2 >= A || c2 < 0 || c2 >= A) {
            return false;
        }
        String pair = "" + grid[r][c] + grid[r2][c2];
        return pair.equals("LM") || pair.equals("LS") || pair.equals("MS");
    }

    // used for both eating and swimming
    static void go(int r, int c, int r2, int c2) {
        int count = belly[r][c];
        char fish = grid[r][c];
        if (grid[r2][c2] != '_') {
            count++;
        }
        if (fish == 'M' && count >= 3) {
            fish = 'L';
            count = 0;
        }
        grid[r2][c2] = fish;
        belly[r2][c2] = count;
        done[r2][c2] = true;
        grid[r][c] = '_';
        belly[r][c] = 0;
    }

    static void draw() {
        for (char[] row : grid) {
            for (char ch : row) {
                System.out.printf("| %c ", ch);
            }
            System.out.println("|");
        }
        System.out.println();
    }
}
