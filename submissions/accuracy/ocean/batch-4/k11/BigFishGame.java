import java.util.Random;

public class BigFishGame {

    public static void main(String[] args) {
        int Lfish = Integer.parseInt(args[0]);
        int Mfish = Integer.parseInt(args[1]);
        int Sfish = Integer.parseInt(args[2]);
        int size = Integer.parseInt(args[3]);
        String[][] array = new String[size][size];
        Random rand = new Random();

        for (int i = 0; i < size; i++) {
            for (int j = 0; j < size; j++) {
                array[i][j] = "__";
                while (array[i][j].equals("__") && Lfish + Mfish + Sfish > 0) {
                    int pick = rand.nextInt(3);
                    if (pick == 0 && Lfish > 0) {
                        array[i][j] = "L";
                        Lfish = Lfish - 1;
                    }
                    if (pick == 1 && Mfish > 0) {
                        array[i][j] = "M";
                        Mfish = Mfish - 1;
                    }
                    if (pick == 2 && Sfish > 0) {
                        array[i][j] = "S";
                        Sfish = Sfish - 1;
                    }
                }
            }
        }

        System.out.println("BEGINNING:");
        printIt(array, size);

        boolean again = true;
        while (again == true) {
            again = false;
            for (int i = 0; i < size; i++) {
                for (int j = 0; j < size; j++) {
                    if (j > 0) {
                        eat(array[i][j], array[i][j - 1]);
                    }
                    if (i > 0) {
                        eat(array[i][j], array[i - 1][j]);
                    }
                    if (!array[i][j].equals("__")) {
                        if (i + 1 < size && array[i + 1][j].equals("__")) {
                            array[i + 1][j] = array[i][j];
                            array[i][j] = "__";
                            again = true;
                        } else if (j + 1 < size && array[i][j + 1].equals("__")) {
                            array[i][j + 1] = array[i][j];
                            array[i][j] = "__";
                            again = true;
                        }
                    }
                }
            }
        }

        System.out.println("END:");
        printIt(array, size);
    }

    public static void eat(String fish1, String fish2) {
        int ate = 0;
        if (fish1.equals("L") && fish2.equals("M")) {
            fish2 = "L";
            fish1 = "__";
        }
        if (fish1.equals("L") && fish2.equals("S")) {
            fish2 = "L";
            fish1 = "__";
        }
        if (fish1.equals("M") && fish2.equals("S")) {
            fish2 = "M";
            fish1 = "__";
            ate++;
        }
        if (ate == 3) {
            fish2 = "L";
        }
    }

    public static void printIt(String[][] array, int size) {
        for (int i = 0; i < size; i++) {
            for (int j = 0; j < size; j++) {
                System.out.print(" | " + array[i][j]);
            }
            System.out.println(" |");
        }
    }
}
