import java.util.Random;

public class BigFishGame {

    // each cell is one number: tens digit = size, ones digit = meals
    // 10 = small, 20/21/22 = medium, 30 = large, 0 = water
    public static void main(String[] args) {
        int n = Integer.parseInt(args[3]);
        int[][] o = new int[n][n];
        Random rng = new Random();

        for (int t = 0; t < 3; t++) {
            int want = Integer.parseInt(args[t]);
            nextFish:
            for (int f = 0; f < want; f++) {
                while (true) {
                    int r = rng.nextInt(n);
                    int c = rng.nextInt(n);
                    if (o[r][c] == 0) {
                        o[r][c] = 30 - 10 * t;
                        continue nextFish;
                    }
                }
            }
        }

        display("BEGINNING:", o);

        int[][] look = { { 0, -1 }, { -1, 0 }, { 0, 1 }, { 1, 0 } };

        game:
        while (true) {
            boolean still = true;

            for (int i = 0; i < n; i++) {
                cells:
                for (int j = 0; j < n; j++) {
                    if (o[i][j] == 0) {
                        continue cells;
                    }

                    // pick the fish up, work out where it goes, put it back down
                    int fish = o[i][j];
                    int r = i;
                    int c = j;
                    o[i][j] = 0;

                    turn: {
                        search:
                        for (int[] d : look) {
                            int pr = r + d[0];
                            int pc = c + d[1];
                            if (pr < 0 || pr == n || pc < 0 || pc == n) {
                                continue search;
                            }
                            if (o[pr][pc] != 0 && o[pr][pc] / 10 < fish / 10) {
                                o[pr][pc] = 0;
                                r = pr;
                                c = pc;
                                fish = fed(fish);
                                still = false;
                                break search;
                            }
                        }
                        if (r + 1 < n && o[r + 1][c] == 0) {
                            r++;
                            still = false;
                            break turn;
                        }
                        if (c + 1 < n && o[r][c + 1] == 0) {
                            c++;
                            still = false;
                        }
                    }

                    o[r][c] = fish;
                }
            }

            if (still) {
                break game;
            }
        }

        display("END:", o);
    }

    private static int fed(int fish) {
        switch (fish) {
            case 20:
            case 21:
                return fish + 1;
            default:
                return 30;
        }
    }

    private static void display(String heading, int[][] o) {
        String[] symbol = { "__", "S", "M", "L" };
        System.out.println(heading);
        for (int[] row : o) {
            System.out.print("|");
            for (int v : row) {
                System.out.print(" " + symbol[v / 10] + " |");
            }
            System.out.println();
        }
        System.out.println();
    }
}
