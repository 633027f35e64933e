import java.util.Random;

public class BigFishGame {
    public static void main(String[] args) {
        int l = Integer.parseInt(args[0]);
        int m = Integer.parseInt(args[1]);
        int s = Integer.parseInt(args[2]);
        int n = Integer.parseInt(args[3]);

        // layer 0 = size of fish, layer 1 = fish eaten, layer 2 = last day it moved
        int[][][] w = new int[n][n][3];

        Random rd = new Random();
        int spotsLeft = n * n;
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                int roll = rd.nextInt(spotsLeft);
                if (roll < l) {
                    w[i][j][0] = 3;
                    l--;
                } else if (roll < l + m) {
                    w[i][j][0] = 2;
                    m--;
                } else if (roll < l + m + s) {
                    w[i][j][0] = 1;
                    s--;
                }
                spotsLeft--;
            }
        }

        String[] pic = {"__", "S", "M", "L"};
        System.out.println("BEGINNING:");
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                System.out.print("| " + pic[w[i][j][0]] + "\t");
            }
            System.out.println("|");
        }

        int[] di = {0, -1, 0, 1, 1, 0};
        int[] dj = {-1, 0, 1, 0, 0, 1};
        int day = 0;
        int lastBusyDay = 0;
        while (lastBusyDay == day) {
            day++;
            for (int i = 0; i < n; i++) {
                for (int j = 0; j < n; j++) {
                    int[] fish = w[i][j];
                    if (fish[0] == 0 || fish[2] == day) {
                        continue;
                    }
                    // tries 0-3 are for eating, 4 and 5 are for swimming
                    for (int t = 0; t < 6; t++) {
                        int p = i + di[t];
                        int q = j + dj[t];
                        if (p < 0 || q < 0 || p >= n || q >= n) {
                            continue;
                        }
                        int there = w[p][q][0];
                        boolean eats = t < 4 && there != 0 && there < fish[0];
                        boolean swims = t >= 4 && there == 0;
                        if (eats) {
                            fish[1]++;
                            if (fish[0] == 2 && fish[1] == 3) {
                                fish[0] = 3;
                                fish[1] = 0;
                                System.out.println("day " + day + ": a fish grew up");
                            }
                        }
                        if (eats || swims) {
                            fish[2] = day;
                            w[p][q] = fish;
                            w[i][j] = new int[3];
                            lastBusyDay = day;
                            break;
                        }
                    }
                }
            }
        }

        System.out.println("END:");
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                System.out.print("| " + pic[w[i][j][0]] + "\t");
            }
            System.out.println("|");
        }
    }
}
