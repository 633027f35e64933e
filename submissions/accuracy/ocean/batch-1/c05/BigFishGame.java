import java.util.ArrayList;
import java.util.Collections;
import java.util.concurrent.ThreadLocalRandom;

public class BigFishGame {
    private final int dimension;
    private final ArrayList<Fish> school = new ArrayList<>();

    public BigFishGame(int dimension) {
        this.dimension = dimension;
    }

    // null when nobody is there
    private Fish find(int row, int col) {
        for (Fish f : school) {
            if (f.isAlive() && f.getRow() == row && f.getCol() == col) {
                return f;
            }
        }
        return null;
    }

    private void release(int weight, int count) {
        int released = 0;
        while (released < count) {
            int row = ThreadLocalRandom.current().nextInt(dimension);
            int col = ThreadLocalRandom.current().nextInt(dimension);
            if (find(row, col) == null) {
                school.add(new Fish(weight, row, col));
                released++;
            }
        }
    }

    private boolean act(Fish f) {
        int r = f.getRow();
        int c = f.getCol();
        Fish[] around = { find(r, c - 1), find(r - 1, c), find(r, c + 1), find(r + 1, c) };
        for (Fish other : around) {
            if (other != null && other.getWeight() < f.getWeight()) {
                f.swallow(other);
                return true;
            }
        }
        if (r + 1 < dimension && around[3] == null) {
            f.goTo(r + 1, c);
            return true;
        }
        if (c + 1 < dimension && around[2] == null) {
            f.goTo(r, c + 1);
            return true;
        }
        return false;
    }

    private void play() {
        Collections.sort(school);
        boolean somethingHappened;
        do {
            somethingHappened = false;
            for (Fish f : school) {
                if (f.isAlive() && act(f)) {
                    somethingHappened = true;
                }
            }
            school.removeIf(f -> !f.isAlive());
        } while (somethingHappened);
    }

    private void draw() {
        for (int r = 0; r < dimension; r++) {
            for (int c = 0; c < dimension; c++) {
                Fish f = find(r, c);
                System.out.printf("| %-2s ", f == null ? "__" : f);
            }
            System.out.printf("|%n");
        }
    }

    public static void main(String[] args) {
        BigFishGame game = new BigFishGame(Integer.parseInt(args[3]));
        game.release(Fish.LARGE, Integer.parseInt(args[0]));
        game.release(Fish.MEDIUM, Integer.parseInt(args[1]));
        game.release(Fish.SMALL, Integer.parseInt(args[2]));

        System.out.println("BEGINNING:");
        game.draw();
        game.play();
        System.out.println("END:");
        game.draw();
    }
}
