import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

final class Reef {

    private enum Heading {
        WEST(0, -1), NORTH(-1, 0), EAST(0, 1), SOUTH(1, 0);

        final int dy;
        final int dx;

        Heading(int dy, int dx) {
            this.dy = dy;
            this.dx = dx;
        }
    }

    private static final List<Heading> HUNT = List.of(Heading.values());
    private static final List<Heading> DRIFT = List.of(Heading.SOUTH, Heading.EAST);

    private final int side;
    private final Creature[][] cells;
    private final Random rng;

    Reef(int side, Random rng) {
        this.side = side;
        this.cells = new Creature[side][side];
        this.rng = rng;
    }

    void stock(Creature.Kind kind, int amount) {
        for (int k = 0; k < amount; k++) {
            int[] vacant = IntStream.range(0, side * side)
                    .filter(p -> cells[p / side][p % side] == null)
                    .toArray();
            if (vacant.length == 0) {
                throw new IllegalArgumentException("more fish than cells");
            }
            int p = vacant[rng.nextInt(vacant.length)];
            cells[p / side][p % side] = new Creature(kind, 0);
        }
    }

    boolean hasSmallerFish() {
        return Arrays.stream(cells)
                .flatMap(Arrays::stream)
                .filter(Objects::nonNull)
                .anyMatch(c -> c.kind != Creature.Kind.LARGE);
    }

    /** Gives every fish one action. Returns false if nobody could use it. */
    boolean tick() {
        var arrivals = new BitSet();
        for (int y = 0; y < side; y++) {
            for (int x = 0; x < side; x++) {
                if (cells[y][x] != null && !arrivals.get(y * side + x)) {
                    act(y, x, arrivals);
                }
            }
        }
        return !arrivals.isEmpty();
    }

    private void act(int y, int x, BitSet arrivals) {
        Creature me = cells[y][x];
        Optional<Heading> meal = first(HUNT, y, x, me::outranks);
        meal.or(() -> first(DRIFT, y, x, Objects::isNull)).ifPresent(h -> {
            cells[y][x] = null;
            cells[y + h.dy][x + h.dx] = meal.isPresent() ? me.fed() : me;
            arrivals.set((y + h.dy) * side + x + h.dx);
        });
    }

    private Optional<Heading> first(List<Heading> options, int y, int x, Predicate<Creature> wanted) {
        return options.stream()
                .filter(h -> inRange(y + h.dy) && inRange(x + h.dx))
                .filter(h -> wanted.test(cells[y + h.dy][x + h.dx]))
                .findFirst();
    }

    private boolean inRange(int v) {
        return 0 <= v && v < side;
    }

    @Override
    public String toString() {
        return Arrays.stream(cells)
                .map(row -> Arrays.stream(row)
                        .map(c -> Objects.toString(c, "__"))
                        .collect(Collectors.joining(" | ", "| ", " |")))
                .collect(Collectors.joining(System.lineSeparator()));
    }
}
