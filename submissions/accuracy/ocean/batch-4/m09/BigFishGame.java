import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

public class BigFishGame {
    enum Size { S, M, L }

    static class Swimmer {
        Size size;
        int row;
        int col;
        int eaten;

        Swimmer(Size size, int row, int col) {
            this.size = size;
            this.row = row;
            this.col = col;
        }
    }

    // no grid needed, each fish knows where it is
    static final List<Swimmer> school = new ArrayList<>();
    static int edge;

    static Optional<Swimmer> at(int row, int col) {
        return school.stream().filter(f -> f.row == row && f.col == col).findAny();
    }

    static boolean open(int row, int col) {
        return row < edge && col < edge && at(row, col).isEmpty();
    }

    static boolean act(Swimmer f) {
        Optional<Swimmer> prey = Stream.of(
                        at(f.row, f.col - 1),
                        at(f.row - 1, f.col),
                        at(f.row, f.col + 1),
                        at(f.row + 1, f.col))
                .flatMap(Optional::stream)
                .filter(other -> other.size.compareTo(f.size) < 0)
                .findFirst();

        if (prey.isPresent()) {
            school.remove(prey.get());
            f.row = prey.get().row;
            f.col = prey.get().col;
            if (++f.eaten >= 3 && f.size == Size.M) {
                f.size = Size.L;
                f.eaten = 0;
            }
        } else if (open(f.row + 1, f.col)) {
            f.row++;
        } else if (open(f.row, f.col + 1)) {
            f.col++;
        } else {
            return false;
        }
        return true;
    }

    static String picture() {
        return IntStream.range(0, edge)
                .mapToObj(r -> IntStream.range(0, edge)
                        .mapToObj(c -> at(r, c).map(f -> f.size.name()).orElse("__"))
                        .collect(Collectors.joining(" | ", "| ", " |")))
                .collect(Collectors.joining("\n"));
    }

    public static void main(String[] args) {
        int[] in = Stream.of(args).mapToInt(Integer::parseInt).toArray();
        edge = in[3];
        List<Integer> spots = IntStream.range(0, edge * edge).boxed().collect(Collectors.toList());
        Collections.shuffle(spots);
        for (int i = 0; i < in[0] + in[1] + in[2]; i++) {
            Size size = i < in[0] ? Size.L : i < in[0] + in[1] ? Size.M : Size.S;
            school.add(new Swimmer(size, spots.get(i) / edge, spots.get(i) % edge));
        }
        System.out.println("BEGINNING:\n" + picture());

        for (boolean active = true; active; ) {
            active = false;
            school.sort(Comparator.comparingInt(f -> f.row * edge + f.col));
            for (Swimmer f : new ArrayList<>(school)) {
                if (school.contains(f) && act(f)) {
                    active = true;
                }
            }
        }
        System.out.println("\nEND:\n" + picture());
    }
}
