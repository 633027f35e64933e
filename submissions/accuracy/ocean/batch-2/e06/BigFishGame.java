public class BigFishGame {

    /*
     * Every square is one number.
     * Tens digit is the size (1 small, 2 medium, 3 large).
     * Ones digit is how many snacks a medium has had.
     */
    public static void main(String[] args) {
        int big = Integer.parseInt(args[0]);
        int mid = Integer.parseInt(args[1]);
        int tiny = Integer.parseInt(args[2]);
        int a = Integer.parseInt(args[3]);
        int[][] tank = new int[a][a];

        System.out.println("Making a " + a + " by " + a + " ocean...");

        while (big + mid + tiny > 0) {
            int i = (int) (Math.random() * a);
            int j = (int) (Math.random() * a);
            if (tank[i][j] != 0) {
                continue;
            }
            if (tiny > 0) {
                tank[i][j] = 10;
                tiny--;
            } else if (mid > 0) {
                tank[i][j] = 20;
                mid--;
            } else {
                tank[i][j] = 30;
                big--;
            }
        }

        System.out.println("BEGINNING:");
        display(tank);

        boolean sawSmaller = true;
        boolean movement = true;
        while (sawSmaller && movement) {
            sawSmaller = false;
            movement = false;
            for (int i = 0; i < a; i++) {
                for (int j = 0; j < a; j++) {
                    int size = tank[i][j] / 10;
                    if (size == 0) {
                        continue;
                    }
                    if (size < 3) {
                        sawSmaller = true;
                    }

                    int ni = i;
                    int nj = j;
                    if (j != 0 && tank[i][j - 1] > 0 && tank[i][j - 1] / 10 < size) {
                        nj--;
                    } else if (i != 0 && tank[i - 1][j] > 0 && tank[i - 1][j] / 10 < size) {
                        ni--;
                    } else if (j != a - 1 && tank[i][j + 1] > 0 && tank[i][j + 1] / 10 < size) {
                        nj++;
                    } else if (i != a - 1 && tank[i + 1][j] / 10 < size && tank[i + 1][j] > 0) {
                        ni++;
                    } else if (i != a - 1 && tank[i + 1][j] == 0) {
                        ni++;
                    } else if (j != a - 1 && tank[i][j + 1] == 0) {
                        nj++;
                    }

                    if (ni != i || nj != j) {
                        int value = tank[i][j];
                        if (size == 2 && tank[ni][nj] != 0) {
                            value++;
                        }
                        if (value == 23) {
                            value = 30;
                        }
                        tank[ni][nj] = value;
                        tank[i][j] = 0;
                        movement = true;
                    }
                }
            }
        }

        System.out.println("END:");
        display(tank);
    }

    static void display(int[][] tank) {
        for (int i = 0; i < tank.length; i++) {
            System.out.print("|");
            for (int j = 0; j < tank.length; j++) {
                switch (tank[i][j] / 10) {
                    case 3:
                        System.out.print(" L |");
                        break;
                    case 2:
                        System.out.print(" M |");
                        break;
                    case 1:
                        System.out.print(" S |");
                        break;
                    default:
                        System.out.print(" __ |");
                }
            }
            System.out.println();
        }
    }
}
