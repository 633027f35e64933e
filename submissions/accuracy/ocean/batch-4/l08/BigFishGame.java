import java.util.Random;

class Fish {
    String name = "__";
    int food;
}

class Big extends Fish {
    Big() {
        name = "L";
    }
}

class Med extends Fish {
    Med() {
        name = "M";
    }
}

class Little extends Fish {
    Little() {
        name = "S";
    }
}

public class BigFishGame {
    static Fish[][] ocean;

    public static void main(String[] args) {
        int l = Integer.parseInt(args[0]);
        int m = Integer.parseInt(args[1]);
        int s = Integer.parseInt(args[2]);
        int size = Integer.parseInt(args[3]);
        Random rand = new Random();

        ocean = new Fish[size][size];
        for (int i = 0; i < size; i++) {
            for (int j = 0; j < size; j++) {
                ocean[i][j] = new Fish();
            }
        }
        for (int i = 0; i < l; i++) {
            ocean[rand.nextInt(size)][rand.nextInt(size)] = new Big();
        }
        for (int i = 0; i < m; i++) {
            ocean[rand.nextInt(size)][rand.nextInt(size)] = new Med();
        }
        for (int i = 0; i < s; i++) {
            ocean[rand.nextInt(size)][rand.nextInt(size)] = new Little();
        }

        System.out.println("BEGINNING:");
        printOcean();

        int counter = 2;
        while (counter > 0) {
            // start at 1 so it stops giving the index error
            for (int i = 1; i < size - 1; i++) {
                for (int j = 1; j < size - 1; j++) {
                    if (ocean[i][j] instanceof Big) {
                        eat(i - 1, j);
                        eat(i + 1, j);
                        eat(i, j - 1);
                        eat(i, j + 1);
                    }
                    // TODO medium
                    // TODO moving
                }
            }
            counter--;
        }

        System.out.println("END:");
        printOcean();
    }

    static void eat(int i, int j) {
        if (ocean[i][j] instanceof Med || ocean[i][j] instanceof Little) {
            ocean[i][j] = new Fish();
            ocean[i][j].food++;
        }
    }

    static void printOcean() {
        for (int i = 0; i < ocean.length; i++) {
            for (int j = 0; j < ocean.length; j++) {
                System.out.print("|" + ocean[i][j].name);
            }
            System.out.println("|");
        }
    }
}
