import java.util.Random;

public class BigFishGame {
    private Fish[][] water;
    private int dim;
    private Random rng = new Random();

    public BigFishGame(int dim) {
        this.dim = dim;
        water = new Fish[dim][dim];
    }

    public void release(Fish fish) {
        int r;
        int c;
        do {
            r = rng.nextInt(dim);
            c = rng.nextInt(dim);
        } while (water[r][c] != null);
        water[r][c] = fish;
    }

    private boolean tryEat(int r, int c, int toR, int toC) {
        if (toR < 0 || toC < 0 || toR >= dim || toC >= dim) {
            return false;
        }
        Fish hunter = water[r][c];
        if (!hunter.canEat(water[toR][toC])) {
            return false;
        }
        hunter.swallow();
        water[r][c] = null;
        water[toR][toC] = null;
        if (hunter.readyToGrow()) {
            // an object can't change class so make a new one
            water[r][c] = new LargeFish();
        } else {
            water[toR][toC] = hunter;
        }
        return true;
    }

    private boolean trySwim(int r, int c, int toR, int toC) {
        if (toR >= dim || toC >= dim || water[toR][toC] != null) {
            return false;
        }
        water[toR][toC] = water[r][c];
        water[r][c] = null;
        return true;
    }

    public void play() {
        boolean active = true;
        while (active) {
            active = false;
            for (int r = 0; r < dim; r++) {
                for (int c = 0; c < dim; c++) {
                    if (water[r][c] == null) {
                        continue;
                    }
                    if (tryEat(r, c, r, c - 1) || tryEat(r, c, r - 1, c)
                            || tryEat(r, c, r, c + 1) || tryEat(r, c, r + 1, c)) {
                        active = true;
                    } else if (trySwim(r, c, r + 1, c) || trySwim(r, c, r, c + 1)) {
                        active = true;
                    }
                }
            }
        }
    }

    public void show(String title) {
        System.out.println(title);
        for (Fish[] line : water) {
            for (Fish f : line) {
                System.out.print("| " + (f == null ? "__" : f.getLetter()) + " ");
            }
            System.out.println("|");
        }
    }

    public static void main(String[] args) {
        BigFishGame game = new BigFishGame(Integer.parseInt(args[3]));
        for (int i = 0; i < Integer.parseInt(args[0]); i++) {
            game.release(new LargeFish());
        }
        for (int i = 0; i < Integer.parseInt(args[1]); i++) {
            game.release(new MediumFish());
        }
        for (int i = 0; i < Integer.parseInt(args[2]); i++) {
            game.release(new SmallFish());
        }
        game.show("BEGINNING:");
        game.play();
        game.show("END:");
    }
}
