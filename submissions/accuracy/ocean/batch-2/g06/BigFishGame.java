import java.util.Random;

public class BigFishGame {
    public static void main(String[] args) {
        int big = Integer.parseInt(args[0]);
        int med = Integer.parseInt(args[1]);
        int tiny = Integer.parseInt(args[2]);
        int n = Integer.parseInt(args[3]);

        // 0 water, 1 small, 2 medium, 3 large, 9 wall
        // I put a wall all the way around so I dont go out of bounds
        int[][] tank = new int[n + 2][n + 2];
        int[][] food = new int[n + 2][n + 2];
        for (int k = 0; k < n + 2; k++) {
            tank[0][k] = 9;
            tank[n + 1][k] = 9;
            tank[k][0] = 9;
            tank[k][n + 1] = 9;
        }

        Random dice = new Random();
        for (int k = 0; k < big + med + tiny; k++) {
            int r = 0;
            int c = 0;
            while (tank[r][c] != 0) {
                r = dice.nextInt(n) + 1;
                c = dice.nextInt(n) + 1;
            }
            if (k < big) {
                tank[r][c] = 3;
            } else if (k < big + med) {
                tank[r][c] = 2;
            } else {
                tank[r][c] = 1;
            }
        }

        System.out.println("Beginning:");
        printTank(tank, n);

        boolean sawLittleFish = true;
        boolean somethingMoved = true;
        while (sawLittleFish == true && somethingMoved == true) {
            sawLittleFish = false;
            somethingMoved = false;
            for (int r = 1; r <= n; r++) {
                for (int c = 1; c <= n; c++) {
                    int me = tank[r][c];
                    if (me != 0) {
                        if (me != 3) {
                            sawLittleFish = true;
                        }
                        int newR = r;
                        int newC = c;
                        if (tank[r][c - 1] > 0 && tank[r][c - 1] < me) {
                            newC = c - 1;
                        } else if (tank[r - 1][c] > 0 && tank[r - 1][c] < me) {
                            newR = r - 1;
                        } else if (tank[r][c + 1] > 0 && tank[r][c + 1] < me) {
                            newC = c + 1;
                        } else if (tank[r + 1][c] > 0 && tank[r + 1][c] < me) {
                            newR = r + 1;
                        } else if (tank[r + 1][c] == 0) {
                            newR = r + 1;
                        } else if (tank[r][c + 1] == 0) {
                            newC = c + 1;
                        }

                        if (newR != r || newC != c) {
                            int total = food[r][c];
                            if (tank[newR][newC] != 0) {
                                total = total + 1;
                            }
                            if (me == 2 && total >= 3) {
                                me = 3;
                                total = 0;
                            }
                            tank[newR][newC] = me;
                            food[newR][newC] = total;
                            tank[r][c] = 0;
                            food[r][c] = 0;
                            somethingMoved = true;
                        }
                    }
                }
            }
        }

        System.out.println("End:");
        printTank(tank, n);
    }

    public static void printTank(int[][] tank, int n) {
        for (int r = 1; r <= n; r++) {
            String line = "|";
            for (int c = 1; c <= n; c++) {
                if (tank[r][c] == 3) {
                    line = line + "L|";
                } else if (tank[r][c] == 2) {
                    line = line + "M|";
                } else if (tank[r][c] == 1) {
                    line = line + "S|";
                } else {
                    line = line + "_|";
                }
            }
            System.out.println(line);
        }
    }
}
