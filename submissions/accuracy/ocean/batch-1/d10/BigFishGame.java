import java.util.Arrays;

public class BigFishGame {

    static final int WALL = 9;

    public static void main(String[] args) {

        int X = Integer.parseInt(args[0]);
        int Y = Integer.parseInt(args[1]);
        int Z = Integer.parseInt(args[2]);
        int A = Integer.parseInt(args[3]);

        // layer 0 is the fish size, layer 1 is how much it ate
        int[][][] map = new int[2][A + 2][A + 2];
        Arrays.fill(map[0][0], WALL);
        Arrays.fill(map[0][A + 1], WALL);
        for (int i = 1; i <= A; i++) {
            map[0][i][0] = WALL;
            map[0][i][A + 1] = WALL;
        }
        int[][] fish = map[0];

        // large
        while (X > 0) {
            int i = 1 + (int) (Math.random() * A);
            int j = 1 + (int) (Math.random() * A);
            if (fish[i][j] != 3) {
                fish[i][j] = 3;
                X--;
            }
        }
        // medium
        while (Y > 0) {
            int i = 1 + (int) (Math.random() * A);
            int j = 1 + (int) (Math.random() * A);
            if (fish[i][j] != 3 && fish[i][j] != 2) {
                fish[i][j] = 2;
                Y--;
            }
        }
        // small
        while (Z > 0) {
            int i = 1 + (int) (Math.random() * A);
            int j = 1 + (int) (Math.random() * A);
            if (fish[i][j] != 3 && fish[i][j] != 1) {
                fish[i][j] = 1;
                Z--;
            }
        }

        System.out.println("BEGINNING:");
        for (int i = 1; i <= A; i++) {
            for (int j = 1; j <= A; j++) {
                System.out.print("| " + letter(fish[i][j]) + " ");
            }
            System.out.println("|");
        }

        int steps;
        do {
            steps = 0;
            for (int i = 1; i <= A; i++) {
                for (int j = 1; j <= A; j++) {
                    int f = fish[i][j];
                    if (f == 0)
                        continue;

                    // walls are bigger than any fish so they cant be eaten
                    if (fish[i][j - 1] > 0 && fish[i][j - 1] < f)
                        steps += go(map, i, j, i, j - 1, 1);
                    else if (fish[i - 1][j] > 0 && fish[i - 1][j] < f)
                        steps += go(map, i, j, i - 1, j, 1);
                    else if (fish[i][j + 1] > 0 && fish[i][j + 1] < f)
                        steps += go(map, i, j, i, j + 1, 1);
                    else if (fish[i + 1][j] > 0 && fish[i + 1][j] < f)
                        steps += go(map, i, j, i + 1, j, 1);
                    else if (fish[i + 1][j] == 0)
                        steps += go(map, i, j, i + 1, j, 0);
                    else if (fish[i][j + 1] == 0)
                        steps += go(map, i, j, i, j + 1, 0);
                }
            }
            //System.out.println("steps " + steps);
        } while (steps > 0);

        System.out.println("END:");
        for (int i = 1; i <= A; i++) {
            for (int j = 1; j < A; j++) {
                System.out.print("| " + letter(fish[i][j]) + " ");
            }
            System.out.println("|");
        }
    }

    static int go(int[][][] map, int i, int j, int toI, int toJ, int food) {
        for (int[][] layer : map) {
            layer[toI][toJ] = layer[i][j];
            layer[i][j] = 0;
        }
        map[1][toI][toJ] += food;
        if (map[1][toI][toJ] == 3) {
            map[0][toI][toJ] = 3;
            map[1][toI][toJ] = 0;
        }
        return 1;
    }

    static String letter(int size) {
        switch (size) {
            case 1:
                return "S";
            case 2:
                return "M";
            case 3:
                return "L";
        }
        return "__";
    }
}
