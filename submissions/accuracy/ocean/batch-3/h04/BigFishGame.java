import java.util.Random;

public class BigFishGame {
    public static void main(String[] args) {
        int X = Integer.parseInt(args[0]);
        int Y = Integer.parseInt(args[1]);
        int Z = Integer.parseInt(args[2]);
        int A = Integer.parseInt(args[3]);
        String ocean[][] = new String[A][A];
        Random r = new Random();
        int fishEaten = 0;

        for (int i = 0; i < A; i++) {
            for (int j = 0; j < A; j++) {
                ocean[i][j] = "__";
            }
        }
        for (int i = 0; i < X; i++) {
            ocean[r.nextInt(A)][r.nextInt(A)] = "L";
        }
        for (int i = 0; i < Y; i++) {
            ocean[r.nextInt(A)][r.nextInt(A)] = "M";
        }
        for (int i = 0; i < Z; i++) {
            ocean[r.nextInt(A)][r.nextInt(A)] = "S";
        }

        System.out.println("BEGINNING:");
        for (int i = 0; i < A; i++) {
            for (int j = 0; j < A; j++) {
                System.out.print("| " + ocean[i][j] + " ");
            }
            System.out.println("|");
        }

        int counter = 2;
        while (counter > 0) {
            for (int i = 1; i < A - 1; i++) {
                for (int j = 1; j < A - 1; j++) {
                    if (ocean[i][j] == "L") {
                        if (ocean[i - 1][j] != "L") {
                            ocean[i - 1][j] = "__";
                        }
                        if (ocean[i + 1][j] != "L") {
                            ocean[i + 1][j] = "__";
                        }
                        if (ocean[i][j - 1] != "L") {
                            ocean[i][j - 1] = "__";
                        }
                        if (ocean[i][j + 1] != "L") {
                            ocean[i][j + 1] = "__";
                        }
                    }
                    if (ocean[i][j] == "M") {
                        if (ocean[i - 1][j] == "S") {
                            ocean[i - 1][j] = "__";
                            fishEaten++;
                        }
                        if (ocean[i + 1][j] == "S") {
                            ocean[i + 1][j] = "__";
                            fishEaten++;
                        }
                    }
                    // swimming
                    if (ocean[i + 1][j] == "__") {
                        ocean[i + 1][j] = ocean[i][j];
                        ocean[i][j] = "__";
                    }
                }
            }
            counter--;
        }

        System.out.println("END:");
        for (int i = 0; i < A; i++) {
            for (int j = 0; j < A; j++) {
                System.out.print("| " + ocean[i][j] + " ");
            }
            System.out.println("|");
        }
    }
}
