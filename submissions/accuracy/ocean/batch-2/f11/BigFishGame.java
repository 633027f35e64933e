import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

enum Species {
    WATER, S, M, L;

    boolean eats(Species other) {
        return other != WATER && other.ordinal() < this.ordinal();
    }
}

class Occupant {
    private Species species;
    private int snacks = 0;

    Occupant(Species species) {
        this.species = species;
    }

    Species species() {
        return species;
    }

    boolean isWater() {
        return species == Species.WATER;
    }

    void snack() {
        snacks++;
        if (snacks >= 3 && species == Species.M) {
            species = Species.L;
            snacks = 0;
        }
    }
}

public class BigFishGame {
    private static final Occupant WATER = new Occupant(Species.WATER);

    // the ocean is stored one row after another
    private final List<Occupant> cells = new ArrayList<>();
    private final int dim;

    public BigFishGame(int l, int m, int s, int dim) {
        this.dim = dim;
        addMany(l, Species.L);
        addMany(m, Species.M);
        addMany(s, Species.S);
        while (cells.size() < dim * dim) {
            cells.add(WATER);
        }
        Collections.shuffle(cells);
    }

    private void addMany(int amount, Species species) {
        cells.addAll(Collections.nCopies(amount, new Occupant(species)));
    }

    private boolean hasLeft(int index) {
        return index - 1 >= 0;
    }

    private boolean hasAbove(int index) {
        return index - dim >= 0;
    }

    private boolean hasRight(int index) {
        return (index + 1) % dim != 0;
    }

    private boolean hasBelow(int index) {
        return index + dim < cells.size();
    }

    private int preyIndex(int index) {
        Species me = cells.get(index).species();
        if (hasLeft(index) && me.eats(cells.get(index - 1).species())) {
            return index - 1;
        }
        if (hasAbove(index) && me.eats(cells.get(index - dim).species())) {
            return index - dim;
        }
        if (hasRight(index) && me.eats(cells.get(index + 1).species())) {
            return index + 1;
        }
        if (hasBelow(index) && me.eats(cells.get(index + dim).species())) {
            return index + dim;
        }
        return -1;
    }

    public void simulate() {
        List<Occupant> previous;
        do {
            previous = new ArrayList<>(cells);
            for (int index = 0; index < cells.size(); index++) {
                Occupant current = cells.get(index);
                if (current.isWater()) {
                    continue;
                }
                int prey = preyIndex(index);
                if (prey != -1) {
                    current.snack();
                    cells.set(prey, current);
                    cells.set(index, WATER);
                } else if (hasBelow(index) && cells.get(index + dim).isWater()) {
                    Collections.swap(cells, index, index + dim);
                } else if (hasRight(index) && cells.get(index + 1).isWater()) {
                    Collections.swap(cells, index, index + 1);
                }
            }
        } while (!previous.equals(cells));
    }

    public void print(String header) {
        System.out.println(header);
        for (int index = 0; index < cells.size(); index++) {
            Occupant o = cells.get(index);
            System.out.print(o.isWater() ? "| __ " : "| " + o.species() + " ");
            if (!hasRight(index)) {
                System.out.println("|");
            }
        }
    }

    public static void main(String[] args) {
        BigFishGame g = new BigFishGame(Integer.parseInt(args[0]), Integer.parseInt(args[1]),
                Integer.parseInt(args[2]), Integer.parseInt(args[3]));
        g.print("BEGINNING:");
        g.simulate();
        g.print("END:");
    }
}
