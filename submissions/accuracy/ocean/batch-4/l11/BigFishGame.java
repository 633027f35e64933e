import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

public class BigFishGame {
    private final List<List<Fish>> rows = new ArrayList<>();

    BigFishGame(int[] amounts, int length) {
        List<Fish> all = new ArrayList<>();
        for (Rank rank : Rank.values()) {
            for (int i = 0; i < amounts[rank.ordinal()]; i++) {
                all.add(new Fish(rank));
            }
        }
        all.addAll(Collections.nCopies(length * length - all.size(), null));
        Collections.shuffle(all);
        for (int i = 0; i < length; i++) {
            rows.add(new ArrayList<>(all.subList(i * length, (i + 1) * length)));
        }
    }

    boolean inside(int i, int j) {
        return Math.min(i, j) >= 0 && Math.max(i, j) < rows.size();
    }

    Optional<Fish> at(int i, int j) {
        return inside(i, j) ? Optional.ofNullable(rows.get(i).get(j)) : Optional.empty();
    }

    boolean step(Fish fish, int i, int j) {
        int[] is = {i, i - 1, i, i + 1};
        int[] js = {j - 1, j, j + 1, j};
        int choice = -1;
        for (int k = 0; k < 4 && choice < 0; k++) {
            Optional<Fish> other = at(is[k], js[k]);
            if (other.isPresent() && fish.rank.outranks(other.get().rank)) {
                fish.gulp(other.get());
                choice = k;
            }
        }
        // no food, so try index 3 (down) and then index 2 (right)
        for (int k = 3; k >= 2 && choice < 0; k--) {
            if (inside(is[k], js[k]) && at(is[k], js[k]).isEmpty()) {
                choice = k;
            }
        }
        if (choice < 0) {
            return false;
        }
        rows.get(i).set(j, null);
        rows.get(is[choice]).set(js[choice], fish);
        return true;
    }

    void simulate() {
        boolean sawSmaller = true;
        boolean sawAction = true;
        while (sawSmaller && sawAction) {
            sawSmaller = false;
            sawAction = false;
            for (int i = 0; i < rows.size(); i++) {
                for (int j = 0; j < rows.size(); j++) {
                    Fish fish = rows.get(i).get(j);
                    if (fish == null) {
                        continue;
                    }
                    if (fish.rank != Rank.L) {
                        sawSmaller = true;
                    }
                    if (step(fish, i, j)) {
                        sawAction = true;
                    }
                }
            }
        }
    }

    void print() {
        for (List<Fish> row : rows) {
            System.out.println(row.stream()
                    .map(f -> f == null ? "__" : f.rank.name())
                    .collect(Collectors.joining(" | ", "| ", " |")));
        }
    }

    public static void main(String[] args) {
        int[] numbers = new int[4];
        try {
            for (int i = 0; i < 4; i++) {
                numbers[i] = Integer.parseInt(args[i]);
            }
        } catch (NumberFormatException | ArrayIndexOutOfBoundsException e) {
            System.err.println("Please give four whole numbers.");
            return;
        }
        BigFishGame game = new BigFishGame(numbers, numbers[3]);
        System.out.println("BEGINNING:");
        game.print();
        game.simulate();
        System.out.println("\nEND:");
        game.print();
    }
}
