import java.util.Random;

public class BigFishGame {

    public static void main(String[] args) {
        int numLarge = Integer.parseInt(args[0]);
        int numMed = Integer.parseInt(args[1]);
        int numSmall = Integer.parseInt(args[2]);
        int n = Integer.parseInt(args[3]);

        String[][] ocean = makeOcean(numLarge, numMed, numSmall, n);
        int[][] timesEaten = new int[n][n];
        boolean[][] finished;

        System.out.println("BEGINNING:");
        showOcean(ocean);

        boolean change = true;
        while (change) {
            change = false;
            finished = new boolean[n][n];
            for (int r = 0; r < n; r++) {
                for (int c = 0; c < n; c++) {
                    if (!ocean[r][c].equals("_") && !finished[r][c]) {
                        int foodR = -1;
                        int foodC = -1;
                        if (c - 1 > -1 && rank(ocean[r][c - 1]) > rank(ocean[r][c])) {
                            foodR = r;
                            foodC = c - 1;
                        } else if (r - 1 > -1 && rank(ocean[r - 1][c]) > rank(ocean[r][c])) {
                            foodR = r - 1;
                            foodC = c;
                        } else if (c + 1 < n && rank(ocean[r][c + 1]) > rank(ocean[r][c])) {
                            foodR = r;
                            foodC = c + 1;
                        } else if (r + 1 < n && rank(ocean[r + 1][c]) > rank(ocean[r][c])) {
                            foodR = r + 1;
                            foodC = c;
                        }

                        if (foodR != -1) {
                            // eating
                            int meals = timesEaten[r][c] + 1;
                            String eater = ocean[r][c];
                            ocean[foodR][foodC] = "_";
                            timesEaten[foodR][foodC] = 0;
                            ocean[r][c] = "_";
                            timesEaten[r][c] = 0;
                            if (eater.equals("M") && meals >= 3) {
                                ocean[r][c] = "L";
                            } else {
                                ocean[foodR][foodC] = eater;
                                timesEaten[foodR][foodC] = meals;
                            }
                            finished[foodR][foodC] = true;
                            change = true;
                        } else if (r + 1 < n && ocean[r + 1][c].equals("_")) {
                            // going down
                            ocean[r + 1][c] = ocean[r][c];
                            timesEaten[r + 1][c] = timesEaten[r][c];
                            ocean[r][c] = "_";
                            timesEaten[r][c] = 0;
                            finished[r + 1][c] = true;
                            change = true;
                        } else if (c + 1 < n && ocean[r][c + 1].equals("_")) {
                            // going right
                            ocean[r][c + 1] = ocean[r][c];
                            timesEaten[r][c + 1] = timesEaten[r][c];
                            ocean[r][c] = "_";
                            timesEaten[r][c] = 0;
                            finished[r][c + 1] = true;
                            change = true;
                        }
                    }
                }
            }
        }

        System.out.println();
        System.out.println("END:");
        showOcean(ocean);
    }

    // 1st place is the biggest
    public static int rank(String s) {
        if (s.equals("L")) {
            return 1;
        } else if (s.equals("M")) {
            return 2;
        } else if (s.equals("S")) {
            return 3;
        }
        return 0;
    }

    public static String[][] makeOcean(int numLarge, int numMed, int numSmall, int n) {
        int total = numLarge + numMed + numSmall;
        String[] deck = new String[n * n];
        for (int i = 0; i < deck.length; i++) {
            if (i < numLarge) {
                deck[i] = "L";
            } else if (i < numLarge + numMed) {
                deck[i] = "M";
            } else if (i < total) {
                deck[i] = "S";
            } else {
                deck[i] = "_";
            }
        }

        // shuffle like cards
        Random rand = new Random();
        for (int i = 0; i < total; i++) {
            int other = rand.nextInt(n);
            String temp = deck[i];
            deck[i] = deck[other];
            deck[other] = temp;
        }

        String[][] result = new String[n][n];
        int next = 0;
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                result[r][c] = deck[next];
                next++;
            }
        }
        return result;
    }

    public static void showOcean(String[][] ocean) {
        for (int r = 0; r < ocean.length; r++) {
            for (int c = 0; c < ocean[r].length; c++) {
                System.out.print("| " + ocean[r][c] + " ");
            }
            System.out.print("|\n");
        }
    }
}
