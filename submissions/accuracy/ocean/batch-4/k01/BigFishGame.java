import java.util.Random;

public class BigFishGame {

    public static void main(String[] args) {
        int large = Integer.parseInt(args[0]);
        int medium = Integer.parseInt(args[1]);
        int small = Integer.parseInt(args[2]);
        int size = Integer.parseInt(args[3]);

        char[][] ocean = new char[size][size];
        int[][] eaten = new int[size][size];
        Random rand = new Random();

        for (int i = 0; i < size; i++) {
            for (int j = 0; j < size; j++) {
                ocean[i][j] = ' ';
            }
        }

        // put the fish in
        while (large + medium + small > 0) {
            int i = rand.nextInt(size);
            int j = rand.nextInt(size);
            if (ocean[i][j] == ' ') {
                if (large > 0) {
                    ocean[i][j] = 'L';
                    large--;
                } else if (medium > 0) {
                    ocean[i][j] = 'M';
                    medium--;
                } else {
                    ocean[i][j] = 'S';
                    small--;
                }
            }
        }

        System.out.println("BEGINNING:");
        print(ocean);

        boolean keepGoing = true;
        while (keepGoing) {
            keepGoing = false;
            for (int i = 0; i < size; i++) {
                for (int j = 0; j < size; j++) {
                    char fish = ocean[i][j];
                    if (fish == ' ') {
                        continue;
                    }
                    if (j > 0 && canEat(fish, ocean[i][j - 1])) {
                        ocean[i][j - 1] = fish;
                        eaten[i][j - 1] = eaten[i][j] + 1;
                        ocean[i][j] = ' ';
                        eaten[i][j] = 0;
                        if (fish == 'M' && eaten[i][j - 1] >= 3) {
                            ocean[i][j - 1] = 'L';
                            eaten[i][j - 1] = 0;
                        }
                        keepGoing = true;
                    } else if (i > 0 && canEat(fish, ocean[i - 1][j])) {
                        ocean[i - 1][j] = fish;
                        eaten[i - 1][j] = eaten[i][j] + 1;
                        ocean[i][j] = ' ';
                        eaten[i][j] = 0;
                        if (fish == 'M' && eaten[i - 1][j] >= 3) {
                            ocean[i - 1][j] = 'L';
                            eaten[i - 1][j] = 0;
                        }
                        keepGoing = true;
                    } else if (j < size - 1 && canEat(fish, ocean[i][j + 1])) {
                        ocean[i][j + 1] = fish;
                        eaten[i][j + 1] = eaten[i][j] + 1;
                        ocean[i][j] = ' ';
                        eaten[i][j] = 0;
                        if (fish == 'M' && eaten[i][j + 1] >= 3) {
                            ocean[i][j + 1] = 'L';
                            eaten[i][j + 1] = 0;
                        }
                        keepGoing = true;
                    } else if (i < size - 1 && canEat(fish, ocean[i + 1][j])) {
                        ocean[i + 1][j] = fish;
                        eaten[i + 1][j] = eaten[i][j] + 1;
                        ocean[i][j] = ' ';
                        eaten[i][j] = 0;
                        if (fish == 'M' && eaten[i][j] >= 3) {
                            ocean[i + 1][j] = 'L';
                            eaten[i + 1][j] = 0;
                        }
                        keepGoing = true;
                    } else if (i < size - 1 && ocean[i + 1][j] == ' ') {
                        ocean[i + 1][j] = fish;
                        eaten[i + 1][j] = eaten[i][j];
                        ocean[i][j] = ' ';
                        eaten[i][j] = 0;
                        keepGoing = true;
                    } else if (j < size - 1 && ocean[i][j + 1] == ' ') {
                        ocean[i][j + 1] = fish;
                        eaten[i][j + 1] = eaten[i][j];
                        ocean[i][j] = ' ';
                        eaten[i][j] = 0;
                        keepGoing = true;
                    }
                }
            }
        }

        System.out.println("END:");
        print(ocean);
    }

    public static boolean canEat(char a, char b) {
        if (a == 'L' && (b == 'M' || b == 'S')) {
            return true;
        }
        if (a == 'M' && b == 'S') {
            return true;
        }
        return false;
    }

    public static void print(char[][] ocean) {
        for (int i = 0; i < ocean.length; i++) {
            for (int j = 0; j < ocean.length; j++) {
                if (ocean[i][j] == ' ') {
                    System.out.print("| __ ");
                } else {
                    System.out.print("| " + ocean[i][j] + " ");
                }
            }
            System.out.println("|");
        }
    }
}
