import java.util.Random;
import java.util.Scanner;

public class BigFishGame {
    public static void main(String[] args) {
        int L = Integer.parseInt(args[0]);
        int M = Integer.parseInt(args[1]);
        int S = Integer.parseInt(args[2]);
        int A = Integer.parseInt(args[3]);
        int fishEaten = 0;
        Random r = new Random();
        String[][] array = new String[A][A];

        for (int i = 0; i < A; i++) {
            for (int j = 0; j < A; j++) {
                array[i][j] = "_";
            }
        }
        while (L > 0) {
            int a = r.nextInt(A);
            int b = r.nextInt(A);
            if (array[a][b] == "_") {
                array[a][b] = "L";
                L = L - 1;
            }
        }
        while (M > 0) {
            int a = r.nextInt(A);
            int b = r.nextInt(A);
            if (array[a][b] == "_") {
                array[a][b] = "M";
                M = M - 1;
            }
        }
        while (S > 0) {
            int a = r.nextInt(A);
            int b = r.nextInt(A);
            if (array[a][b] == "_") {
                array[a][b] = "S";
                S = S - 1;
            }
        }

        System.out.println("Beginning");
        for (int i = 0; i < A; i++) {
            for (int j = 0; j < A; j++) {
                System.out.print("|" + array[i][j]);
            }
            System.out.println("|");
        }

        int counter = 2;
        while (counter > 0) {
            for (int i = 0; i < A - 1; i++) {
                for (int j = 0; j < A - 1; j++) {
                    if (array[i][j] == "L") {
                        if (array[i + 1][j] == "M" || array[i + 1][j] == "S") {
                            array[i + 1][j] = "_";
                        }
                        if (array[i][j + 1] == "M" || array[i][j + 1] == "S") {
                            array[i][j + 1] = "_";
                        }
                        //if (array[i][j - 1] == "M" || array[i][j - 1] == "S") {
                        //    array[i][j - 1] = "_";
                        //}
                    }
                    if (array[i][j] == "M") {
                        if (array[i + 1][j] == "S") {
                            array[i + 1][j] = "_";
                            fishEaten++;
                        }
                        if (array[i][j + 1] == "S") {
                            array[i][j + 1] = "_";
                            fishEaten++;
                        }
                    }
                    // swimming
                    if (array[i + 1][j] == "_") {
                        array[i + 1][j] = array[i][j];
                        array[i][j] = "_";
                    }
                }
            }
            counter--;
        }

        System.out.println("End");
        for (int i = 0; i < A; i++) {
            for (int j = 0; j < A; j++) {
                System.out.print("|" + array[i][j]);
            }
            System.out.println("|");
        }
    }
}
