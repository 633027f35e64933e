import java.util.Random;

public class BigFishGame {
    public static void main(String[] args) {
        int numL = Integer.parseInt(args[0]);
        int numM = Integer.parseInt(args[1]);
        int numS = Integer.parseInt(args[2]);
        int len = Integer.parseInt(args[3]);
        System.out.println("Making a " + len + " by " + len + " ocean...");

        // 0 = water, 1 = small, 2 3 4 = medium (goes up when it eats), 5 = large
        int[][] o = new int[len][len];
        String[] pic = {"__", "S", "M", "M", "M", "L"};
        // level[] is the real size
        int[] level = {0, 1, 2, 2, 2, 3};

        Random r = new Random();
        while (numL + numM + numS > 0) {
            int a = r.nextInt(len);
            int b = r.nextInt(len);
            if (o[a][b] == 0) {
                if (numL > 0) {
                    o[a][b] = 5;
                    numL--;
                } else if (numM > 0) {
                    o[a][b] = 2;
                    numM--;
                } else {
                    o[a][b] = 1;
                    numS--;
                }
            }
        }

        System.out.println("BEGINNING:");
        for (int i = 0; i < len; i++) {
            for (int j = 0; j < len; j++) {
                System.out.print("| " + pic[o[i][j]] + "\t");
            }
            System.out.println("|");
        }

        while (true) {
            int steps = 0;
            for (int i = 0; i < len; i++) {
                for (int j = 0; j < len; j++) {
                    int fish = o[i][j];
                    if (fish == 0) {
                        continue;
                    }
                    boolean full = false;

                    // left
                    if (j > 0 && o[i][j - 1] > 0 && level[o[i][j - 1]] < level[fish]) {
                        o[i][j - 1] = Math.min(fish + 1, 5);
                        o[i][j] = 0;
                        full = true;
                        steps++;
                    }
                    // top
                    if (!full && i > 0 && o[i - 1][j] > 0 && level[o[i - 1][j]] < level[fish]) {
                        o[i - 1][j] = Math.min(fish + 1, 5);
                        o[i][j] = 0;
                        full = true;
                        steps++;
                    }
                    // right
                    if (!full && j < len - 1 && o[i][j + 1] > 0 && level[o[i][j + 1]] < level[fish]) {
                        o[i][j + 1] = Math.min(fish + 1, 5);
                        o[i][j] = 0;
                        full = true;
                        steps++;
                    }
                    // bottom
                    if (i < len - 1 && o[i + 1][j] > 0 && level[o[i + 1][j]] < level[fish]) {
                        o[i + 1][j] = Math.min(fish + 1, 5);
                        o[i][j] = 0;
                        full = true;
                        steps++;
                    }

                    if (!full) {
                        if (i < len - 1 && o[i + 1][j] == 0) {
                            o[i + 1][j] = fish;
                            o[i][j] = 0;
                            steps++;
                        } else if (j < len - 1 && o[i][j + 1] == 0) {
                            o[i][j + 1] = fish;
                            o[i][j] = 0;
                        }
                    }
                }
            }
            // System.out.println("steps " + steps);
            if (steps == 0) {
                break;
            }
        }

        System.out.println("END:");
        for (int i = 0; i < len; i++) {
            for (int j = 0; j < len; j++) {
                System.out.print("| " + pic[o[i][j]] + "\t");
            }
            System.out.println("|");
        }
    }
}
