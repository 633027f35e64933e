import java.util.Random;

public class BigFishGame {
    static int n;
    static char[][] tank;

    public static void main(String[] args) {
        n = Integer.parseInt(args[3]);
        tank = new char[n][n];
        add('L', Integer.parseInt(args[0]));
        add('M', Integer.parseInt(args[1]));
        add('S', Integer.parseInt(args[2]));
        draw("BEGINNING:");

        for (int round = 0; round < 2; round++) {
            for (int i = 0; i < n; i++) {
                for (int j = 0; j < n; j++) {
                    if (tank[i][j] == 0) {
                        continue;
                    }
                    // TODO eating
                    if (i + 1 < n && tank[i + 1][j] == 0) {
                        tank[i + 1][j] = tank[i][j];
                        tank[i][j] = 0;
                    } else if (j + 1 < n && tank[i][j + 1] == 0) {
                        tank[i][j + 1] = tank[i][j];
                        tank[i][j] = 0;
                    }
                }
            }
        }
        draw("END:");
    }

    static void add(char fish, int count) {
        Random random = new Random();
        while (count > 0) {
            int i = random.nextInt(n);
            int j = random.nextInt(n);
            if (tank[i][j] == 0) {
                tank[i][j] = fish;
                count--;
            }
        }
    }

    static void draw(String title) {
        System.out.println(title);
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                System.out.print(tank[i][j] == 0 ? "| __ " : "| " + tank[i][j] + " ");
            }
            System.out.println("|");
        }
    }
}
