import java.util.Random;

public class BigFishGame {

    public static void main(String[] args) {
        int numL = Integer.parseInt(args[0]);
        int numM = Integer.parseInt(args[1]);
        int numS = Integer.parseInt(args[2]);
        int size = Integer.parseInt(args[3]);

        char[][] ocean = new char[size][size];
        int[][] eaten = new int[size][size];
        Random rand = new Random();

        for (int r = 0; r < size; r++) {
            for (int c = 0; c < size; c++) {
                ocean[r][c] = '_';
            }
        }

        // put the fish in
        int placed = 0;
        while (placed < numL + numM + numS) {
            int r = rand.nextInt(size);
            int c = rand.nextInt(size);
            if (ocean[r][c] == '_') {
                if (placed < numL) {
                    ocean[r][c] = 'L';
                } else if (placed < numL + numM) {
                    ocean[r][c] = 'M';
                } else {
                    ocean[r][c] = 'S';
                }
                placed++;
            }
        }

        System.out.println("BEGINNING:");
        printOcean(ocean);

        int actions = 1;
        while (actions > 0) {
            actions = 0;
            for (int r = 0; r < size; r++) {
                for (int c = 0; c < size; c++) {
                    char fish = ocean[r][c];
                    if (fish == '_') {
                        continue;
                    }

                    if (c > 0 && canEat(fish, ocean[r][c - 1])) {
                        // left
                        ocean[r][c - 1] = fish;
                        eaten[r][c - 1] = eaten[r][c] + 1;
                        if (fish == 'M' && eaten[r][c - 1] >= 3) {
                            ocean[r][c - 1] = 'L';
                            eaten[r][c - 1] = 0;
                        }
                    } else if (r > 0 && canEat(fish, ocean[r - 1][c])) {
                        // top
                        ocean[r - 1][c] = fish;
                        eaten[r - 1][c] = eaten[r][c] + 1;
                        if (fish == 'M' && eaten[r - 1][c] >= 3) {
                            ocean[r - 1][c] = 'L';
                            eaten[r - 1][c] = 0;
                        }
                    } else if (c < size - 1 && canEat(fish, ocean[r][c + 1])) {
                        // right
                        ocean[r][c + 1] = fish;
                        eaten[r][c + 1] = eaten[r][c] + 1;
                        if (fish == 'M' && eaten[r][c + 1] >= 3) {
                            ocean[r][c + 1] = 'L';
                            eaten[r][c + 1] = 0;
                        }
                    } else if (r < size - 1 && canEat(fish, ocean[r + 1][c])) {
                        // bottom
                        ocean[r + 1][c] = fish;
                        eaten[r + 1][c] = eaten[r][c] + 1;
                        if (fish == 'M' && eaten[r][c] >= 3) {
                            ocean[r + 1][c] = 'L';
                            eaten[r + 1][c] = 0;
                        }
                    } else if (r < size - 1 && ocean[r + 1][c] == '_') {
                        ocean[r + 1][c] = fish;
                        eaten[r + 1][c] = eaten[r][c];
                    } else if (c < size - 1 && ocean[r][c + 1] == '_') {
                        ocean[r][c + 1] = fish;
                        eaten[r][c + 1] = eaten[r][c];
                    } else {
                        continue;
                    }

                    // clean up the old spot
                    ocean[r][c] = '_';
                    eaten[r][c] = 0;
                    actions++;
                }
            }
        }

        System.out.println("END:");
        printOcean(ocean);
    }

    public static boolean canEat(char me, char other) {
        if (me == 'L') {
            return other == 'M' || other == 'S';
        }
        return me == 'M' && other == 'S';
    }

    public static void printOcean(char[][] ocean) {
        for (int r = 0; r < ocean.length; r++) {
            for (int c = 0; c < ocean.length; c++) {
                if (ocean[r][c] == '_') {
                    System.out.print("| __ ");
                } else {
                    System.out.print("| " + ocean[r][c] + " ");
                }
            }
            System.out.println("|");
        }
    }
}
