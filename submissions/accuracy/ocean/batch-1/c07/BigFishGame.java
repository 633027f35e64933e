import java.util.Random;

public class BigFishGame {

    public static void main(String[] args) {
        int X = Integer.parseInt(args[0]);
        int Y = Integer.parseInt(args[1]);
        int Z = Integer.parseInt(args[2]);
        int A = Integer.parseInt(args[3]);
        Fish[][] ocean = new Fish[A][A];
        Random rand = new Random();

        //large fish
        for (int k = 0; k < X; k++) {
            int i = rand.nextInt(A);
            int j = rand.nextInt(A);
            while (ocean[i][j] != null) {
                i = rand.nextInt(A);
                j = rand.nextInt(A);
            }
            ocean[i][j] = new Fish("L", 3);
        }
        //medium fish
        for (int k = 0; k < Y; k++) {
            int i = rand.nextInt(A);
            int j = rand.nextInt(A);
            while (ocean[i][j] != null) {
                i = rand.nextInt(A);
                j = rand.nextInt(A);
            }
            ocean[i][j] = new Fish("M", 2);
        }
        //small fish
        for (int k = 0; k < Z; k++) {
            int i = rand.nextInt(A);
            int j = rand.nextInt(A);
            if (ocean[i][j] != null) {
                i = rand.nextInt(A);
                j = rand.nextInt(A);
            }
            ocean[i][j] = new Fish("S", 1);
        }

        System.out.println("BEGINNING:");
        printIt(ocean);

        boolean keepGoing = true;
        while (keepGoing == true) {
            keepGoing = false;
            for (int i = 0; i < A; i++) {
                for (int j = 0; j < A; j++) {
                    Fish cur = ocean[i][j];
                    if (cur == null) {
                        continue;
                    }
                    //left
                    if (j - 1 >= 0 && cur.beats(ocean[i][j - 1])) {
                        ocean[i][j - 1] = cur;
                        ocean[i][j] = null;
                        cur.ateOne();
                        keepGoing = true;
                    }
                    //top
                    else if (i - 1 >= 0 && cur.beats(ocean[i - 1][j])) {
                        ocean[i - 1][j] = null;
                        cur.ateOne();
                        keepGoing = true;
                    }
                    //right
                    else if (j + 1 < A && cur.beats(ocean[i][j + 1])) {
                        ocean[i][j + 1] = cur;
                        ocean[i][j] = null;
                        cur.ateOne();
                        keepGoing = true;
                    }
                    //bottom
                    else if (i + 1 < A && j + 1 < A && cur.beats(ocean[i + 1][j])) {
                        ocean[i + 1][j] = cur;
                        ocean[i][j] = null;
                        cur.ateOne();
                        keepGoing = true;
                    }
                    //no food
                    else if (i + 1 < A && ocean[i + 1][j] == null) {
                        ocean[i + 1][j] = cur;
                        ocean[i][j] = null;
                        keepGoing = true;
                    } else if (j + 1 < A && ocean[i][j + 1] == null) {
                        ocean[i][j + 1] = cur;
                        ocean[i][j] = null;
                        keepGoing = true;
                    }
                }
            }
            //printIt(ocean);
        }

        System.out.println("END:");
        printIt(ocean);
    }

    public static void printIt(Fish[][] ocean) {
        for (int i = 0; i < ocean.length; i++) {
            String line = "| ";
            for (int j = 0; j < ocean[i].length; j++) {
                if (ocean[i][j] == null) {
                    line = line + "__ | ";
                } else {
                    line = line + ocean[i][j].getName() + " | ";
                }
            }
            System.out.println(line);
        }
    }
}
