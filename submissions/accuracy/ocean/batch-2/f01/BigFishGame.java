import java.util.Random;

public class BigFishGame {
    static Fish[][] ocean;
    static Random rand = new Random();

    public static void main(String[] args) {
        int numLarge = Integer.parseInt(args[0]);
        int numMedium = Integer.parseInt(args[1]);
        int numSmall = Integer.parseInt(args[2]);
        int dim = Integer.parseInt(args[3]);
        ocean = new Fish[dim][dim];

        for (int i = 0; i < numLarge; i++) {
            drop(new LargeFish());
        }
        for (int i = 0; i < numMedium; i++) {
            drop(new MediumFish());
        }
        for (int i = 0; i < numSmall; i++) {
            drop(new SmallFish());
        }

        System.out.println("BEGINNING:");
        printOcean();

        boolean keepGoing = true;
        while (keepGoing) {
            keepGoing = false;
            for (int r = 0; r < dim; r++) {
                for (int c = 0; c < dim; c++) {
                    if (ocean[r][c] != null && takeTurn(r, c)) {
                        keepGoing = true;
                    }
                }
            }
        }

        System.out.println("END:");
        printOcean();
    }

    static void drop(Fish f) {
        int r;
        int c;
        do {
            r = rand.nextInt(ocean.length);
            c = rand.nextInt(ocean.length);
        } while (ocean[r][c] != null);
        ocean[r][c] = f;
    }

    static boolean takeTurn(int r, int c) {
        return tryEat(r, c, r, c - 1)
                || tryEat(r, c, r - 1, c)
                || tryEat(r, c, r, c + 1)
                || tryEat(r, c, r + 1, c)
                || trySwim(r, c, r + 1, c)
                || trySwim(r, c, r, c + 1);
    }

    static boolean inside(int r, int c) {
        return r >= 0 && c >= 0 && r < ocean.length && c < ocean.length;
    }

    static boolean tryEat(int r, int c, int r2, int c2) {
        if (!inside(r2, c2) || !ocean[r][c].canEat(ocean[r2][c2])) {
            return false;
        }
        ocean[r2][c2] = ocean[r][c].afterMeal();
        ocean[r][c] = null;
        return true;
    }

    static boolean trySwim(int r, int c, int r2, int c2) {
        if (!inside(r2, c2) || ocean[r2][c2] != null) {
            return false;
        }
        ocean[r2][c2] = ocean[r][c];
        ocean[r][c] = null;
        return true;
    }

    static void printOcean() {
        for (Fish[] row : ocean) {
            for (Fish f : row) {
                System.out.print("| " + (f == null ? "__" : f.getLetter()) + " ");
            }
            System.out.println("|");
        }
    }
}
