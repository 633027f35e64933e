import java.util.*;
import java.util.stream.*;

public class BigFishGame {
    private static final List<Fish> school = new ArrayList<>();
    private static int a;

    public static void main(String[] args) {
        int[] input = Arrays.stream(args).mapToInt(Integer::parseInt).toArray();
        a = input[3];

        List<Integer> spots = IntStream.range(0, a * a).boxed().collect(Collectors.toList());
        Collections.shuffle(spots);
        Iterator<Integer> it = spots.iterator();
        for (int kind = 0; kind < 3; kind++) {
            for (int k = 0; k < input[kind]; k++) {
                int spot = it.next();
                school.add(new Fish(3 - kind, spot / a, spot % a));
            }
        }

        System.out.println("BEGINNING:\n" + picture());

        // reading order
        Comparator<Fish> order = Comparator.comparingInt(Fish::getRow).thenComparingInt(Fish::getCol);
        school.sort(order);

        boolean active;
        do {
            active = false;
            List<Fish> lineup = new ArrayList<>(school);
            for (Fish f : lineup) {
                if (f.isAlive() && takeTurn(f)) {
                    active = true;
                }
            }
        } while (active);

        System.out.println("END:\n" + picture());
    }

    private static Optional<Fish> at(int r, int c) {
        return school.stream()
                .filter(f -> f.getRow() == r && f.getCol() == c)
                .findFirst();
    }

    private static boolean open(int r, int c) {
        return r < a && c < a && at(r, c).isEmpty();
    }

    private static boolean takeTurn(Fish f) {
        int r = f.getRow();
        int c = f.getCol();

        Optional<Fish> dinner = Stream.of(at(r, c - 1), at(r - 1, c), at(r, c + 1), at(r + 1, c))
                .flatMap(Optional::stream)
                .filter(other -> other.getSize() < f.getSize())
                .findFirst();

        if (dinner.isPresent()) {
            f.eat(dinner.get());
            school.remove(dinner.get());
        } else if (open(r + 1, c)) {
            f.moveTo(r + 1, c);
        } else if (open(r, c + 1)) {
            f.moveTo(r, c + 1);
        } else {
            return false;
        }
        return true;
    }

    private static String picture() {
        return IntStream.range(0, a)
                .mapToObj(r -> IntStream.range(0, a)
                        .mapToObj(c -> at(r, c).map(Fish::toString).orElse("__"))
                        .collect(Collectors.joining(" | ", "| ", " |")))
                .collect(Collectors.joining("\n"));
    }
}
