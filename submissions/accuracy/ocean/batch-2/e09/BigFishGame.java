import java.util.Arrays;
import java.util.Random;

public class BigFishGame {

    // I keep a ring of rocks (#) around the outside so I never go out of bounds.
    // A medium is 'a' when it has eaten nothing, then 'b', then 'c'.

    public static void main(String[] args) {
        int[] input = new int[4];
        try {
            for (int i = 0; i < 4; i++) {
                input[i] = Integer.parseInt(args[i]);
            }
        } catch (Exception e) {
            System.out.println("Usage: java BigFishGame X Y Z A");
            return;
        }
        int n = input[3];
        if (input[0] + input[1] + input[2] > n * n) {
            System.out.println("Too many fishies!");
            return;
        }

        char[][] o = new char[n + 2][n + 2];
        for (int r = 0; r < n + 2; r++) {
            Arrays.fill(o[r], '#');
            if (r >= 1 && r <= n) {
                Arrays.fill(o[r], 1, n + 1, '.');
            }
        }

        Random rng = new Random();
        char[] starters = {'L', 'a', 'S'};
        for (int t = 0; t < 3; t++) {
            int need = input[t];
            while (need != 0) {
                int r = 1 + rng.nextInt(n);
                int c = 1 + rng.nextInt(n);
                if (o[r][c] == '.') {
                    o[r][c] = starters[t];
                    need--;
                }
            }
        }

        print("BEGINNING:", o);

        String before = "";
        while (!before.equals(Arrays.deepToString(o))) {
            before = Arrays.deepToString(o);
            for (int r = 1; r <= n; r++) {
                for (int c = 1; c <= n; c++) {
                    char f = o[r][c];
                    if (f != '.') {
                        o[r][c] = '.';
                        if (tasty(f, o[r][c - 1])) {
                            o[r][c - 1] = fed(f);
                        } else if (tasty(f, o[r - 1][c])) {
                            o[r - 1][c] = fed(f);
                        } else if (tasty(f, o[r][c + 1])) {
                            o[r][c + 1] = fed(f);
                        } else if (tasty(f, o[r + 1][c])) {
                            o[r + 1][c] = fed(f);
                        } else if (o[r + 1][c] == '.') {
                            o[r + 1][c] = f;
                        } else if (o[r][c + 1] == '.') {
                            o[r][c + 1] = f;
                        } else {
                            o[r][c] = f;
                        }
                    }
                }
            }
        }

        print("END:", o);
    }

    static boolean isMedium(char f) {
        return f == 'a' || f == 'b' || f == 'c';
    }

    static boolean tasty(char eater, char dinner) {
        if (dinner == 'S') {
            return eater != 'S';
        }
        return isMedium(dinner) && eater == 'L';
    }

    static char fed(char f) {
        if (f == 'a') {
            return 'b';
        }
        if (f == 'b') {
            return 'c';
        }
        return 'L';
    }

    static void print(String heading, char[][] o) {
        System.out.println(heading);
        for (int r = 1; r < o.length - 1; r++) {
            for (int c = 1; c < o.length - 1; c++) {
                String text = o[r][c] + " ";
                if (o[r][c] == '.') {
                    text = "__";
                } else if (isMedium(o[r][c])) {
                    text = "M ";
                }
                System.out.print("| " + text + " ");
            }
            System.out.println("|");
        }
    }
}
