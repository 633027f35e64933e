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

        for (int i = 0; i < size; i++) {
            for (int j = 0; j < size; j++) {
                ocean[i][j] = '_';
            }
        }

        // put the fish in
        while (numL + numM + numS > 0) {
            int i = rand.nextInt(size);
            int j = rand.nextInt(size);
            if (ocean[i][j] == '_') {
                if (numL > 0) {
                    ocean[i][j] = 'L';
                    numL--;
                } else if (numM > 0) {
                    ocean[i][j] = 'M';
                    numM--;
                } else {
                    ocean[i][j] = 'S';
                    numS--;
                }
            }
        }

        System.out.println("BEGINNING:");
        printOcean(ocean);

        boolean changed = true;
        while (changed) {
            changed = false;
            for (int i = 0; i < size; i++) {
                for (int j = 0; j < size; j++) {
                    // large fish
                    if (ocean[i][j] == 'L') {
                        if (j > 0 && (ocean[i][j - 1] == 'M' || ocean[i][j - 1] == 'S')) {
                            ocean[i][j - 1] = 'L';
                            ocean[i][j] = '_';
                            changed = true;
                        } else if (i > 0 && (ocean[i - 1][j] == 'M' || ocean[i - 1][j] == 'S')) {
                            ocean[i - 1][j] = 'L';
                            ocean[i][j] = '_';
                            changed = true;
                        } else if (j < size - 1 && (ocean[i][j + 1] == 'M' || ocean[i][j + 1] == 'S')) {
                            ocean[i][j + 1] = 'L';
                            ocean[i][j] = '_';
                            changed = true;
                        } else if (i < size - 1 && (ocean[i + 1][j] == 'M' || ocean[i + 1][j] == 'S')) {
                            ocean[i + 1][j] = 'L';
                            ocean[i][j] = '_';
                            changed = true;
                        }
                    }
                    // medium fish
                    else if (ocean[i][j] == 'M') {
                        if (j > 0 && ocean[i][j - 1] == 'S') {
                            ocean[i][j - 1] = 'M';
                            eaten[i][j - 1] = eaten[i][j] + 1;
                            if (eaten[i][j - 1] >= 3) {
                                ocean[i][j - 1] = 'L';
                                eaten[i][j - 1] = 0;
                            }
                            ocean[i][j] = '_';
                            eaten[i][j] = 0;
                            changed = true;
                        } else if (i > 0 && ocean[i - 1][j] == 'S') {
                            ocean[i - 1][j] = 'M';
                            eaten[i - 1][j] = eaten[i][j] + 1;
                            if (eaten[i][j] >= 3) {
                                ocean[i - 1][j] = 'L';
                                eaten[i - 1][j] = 0;
                            }
                            ocean[i][j] = '_';
                            eaten[i][j] = 0;
                            changed = true;
                        } else if (j < size - 1 && ocean[i][j + 1] == 'S') {
                            ocean[i][j + 1] = 'M';
                            eaten[i][j + 1] = eaten[i][j] + 1;
                            if (eaten[i][j + 1] >= 3) {
                                ocean[i][j + 1] = 'L';
                                eaten[i][j + 1] = 0;
                            }
                            ocean[i][j] = '_';
                            eaten[i][j] = 0;
                            changed = true;
                        } else if (i < size - 1 && ocean[i + 1][j] == 'S') {
                            ocean[i + 1][j] = 'M';
                            eaten[i + 1][j] = eaten[i][j] + 1;
                            if (eaten[i + 1][j] >= 3) {
                                ocean[i + 1][j] = 'L';
                                eaten[i + 1][j] = 0;
                            }
                            ocean[i][j] = '_';
                            eaten[i][j] = 0;
                            changed = true;
                        }
                    }

                    // if it is still here then it didnt eat
                    if (ocean[i][j] != '_') {
                        if (i < size - 1 && ocean[i + 1][j] == '_') {
                            ocean[i + 1][j] = ocean[i][j];
                            eaten[i + 1][j] = eaten[i][j];
                            ocean[i][j] = '_';
                            eaten[i][j] = 0;
                            changed = true;
                        } else if (j < size - 1 && ocean[i][j + 1] == '_') {
                            ocean[i][j + 1] = ocean[i][j];
                            eaten[i][j + 1] = eaten[i][j];
                            ocean[i][j] = '_';
                            eaten[i][j] = 0;
                            changed = true;
                        }
                    }
                }
            }
        }

        System.out.println("END:");
        printOcean(ocean);
    }

    public static void printOcean(char[][] ocean) {
        for (int i = 0; i < ocean.length; i++) {
            for (int j = 0; j < ocean.length; j++) {
                if (ocean[i][j] == '_') {
                    System.out.print("| __ ");
                } else {
                    System.out.print("| " + ocean[i][j] + " ");
                }
            }
            System.out.println("|");
        }
    }
}
