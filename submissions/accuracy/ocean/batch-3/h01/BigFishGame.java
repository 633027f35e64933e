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

        for (int r = 0; r < size; r++) {
            for (int c = 0; c < size; c++) {
                ocean[r][c] = ' ';
            }
        }

        while (large > 0) {
            int r = rand.nextInt(size);
            int c = rand.nextInt(size);
            if (ocean[r][c] == ' ') {
                ocean[r][c] = 'L';
                large--;
            }
        }
        while (medium > 0) {
            int r = rand.nextInt(size);
            int c = rand.nextInt(size);
            if (ocean[r][c] == ' ') {
                ocean[r][c] = 'M';
                medium--;
            }
        }
        while (small > 0) {
            int r = rand.nextInt(size);
            int c = rand.nextInt(size);
            if (ocean[r][c] == ' ') {
                ocean[r][c] = 'S';
                small--;
            }
        }

        System.out.println("BEGINNING:");
        printOcean(ocean);

        boolean keepGoing = true;
        while (keepGoing) {
            keepGoing = false;
            for (int r = 0; r < size; r++) {
                for (int c = 0; c < size; c++) {
                    boolean ate = false;

                    // large fish
                    if (ocean[r][c] == 'L') {
                        if (c > 0 && (ocean[r][c - 1] == 'M' || ocean[r][c - 1] == 'S')) {
                            ocean[r][c - 1] = 'L';
                            ate = true;
                        } else if (r > 0 && (ocean[r - 1][c] == 'M' || ocean[r - 1][c] == 'S')) {
                            ocean[r - 1][c] = 'L';
                            ate = true;
                        } else if (c < size - 1 && (ocean[r][c + 1] == 'M' || ocean[r][c + 1] == 'S')) {
                            ocean[r][c + 1] = 'L';
                            ate = true;
                        } else if (r < size - 1 && (ocean[r + 1][c] == 'M' || ocean[r + 1][c] == 'S')) {
                            ocean[r + 1][c] = 'L';
                            ate = true;
                        }
                    }

                    // medium fish
                    if (ocean[r][c] == 'M') {
                        if (c > 0 && ocean[r][c - 1] == 'S') {
                            ocean[r][c - 1] = 'M';
                            eaten[r][c - 1] = eaten[r][c] + 1;
                            if (eaten[r][c - 1] >= 3) {
                                ocean[r][c - 1] = 'L';
                                eaten[r][c - 1] = 0;
                            }
                            ate = true;
                        } else if (r > 0 && ocean[r - 1][c] == 'S') {
                            ocean[r - 1][c] = 'M';
                            eaten[r - 1][c] = eaten[r][c] + 1;
                            if (eaten[r - 1][c] >= 3) {
                                ocean[r - 1][c] = 'L';
                                eaten[r - 1][c] = 0;
                            }
                            ate = true;
                        } else if (c < size - 1 && ocean[r][c + 1] == 'S') {
                            ocean[r][c + 1] = 'M';
                            eaten[r][c + 1] = eaten[r][c] + 1;
                            if (eaten[r][c + 1] >= 3) {
                                ocean[r][c + 1] = 'L';
                                eaten[r][c + 1] = 0;
                            }
                            ate = true;
                        } else if (r < size - 1 && ocean[r + 1][c] == 'S') {
                            ocean[r + 1][c] = 'M';
                            eaten[r + 1][c] = eaten[r + 1][c] + 1;
                            if (eaten[r + 1][c] >= 3) {
                                ocean[r + 1][c] = 'L';
                                eaten[r + 1][c] = 0;
                            }
                            ate = true;
                        }
                    }

                    if (ate) {
                        ocean[r][c] = ' ';
                        eaten[r][c] = 0;
                        keepGoing = true;
                    } else if (ocean[r][c] != ' ') {
                        if (r < size - 1 && ocean[r + 1][c] == ' ') {
                            ocean[r + 1][c] = ocean[r][c];
                            eaten[r + 1][c] = eaten[r][c];
                            ocean[r][c] = ' ';
                            eaten[r][c] = 0;
                            keepGoing = true;
                        } else if (c < size - 1 && ocean[r][c + 1] == ' ') {
                            ocean[r][c + 1] = ocean[r][c];
                            eaten[r][c + 1] = eaten[r][c];
                            ocean[r][c] = ' ';
                            eaten[r][c] = 0;
                            keepGoing = true;
                        }
                    }
                }
            }
        }

        System.out.println("END:");
        printOcean(ocean);
    }

    public static void printOcean(char[][] ocean) {
        for (int r = 0; r < ocean.length; r++) {
            System.out.print("|");
            for (int c = 0; c < ocean.length; c++) {
                if (ocean[r][c] == ' ') {
                    System.out.print(" __ |");
                } else {
                    System.out.print(" " + ocean[r][c] + " |");
                }
            }
            System.out.println();
        }
    }
}
