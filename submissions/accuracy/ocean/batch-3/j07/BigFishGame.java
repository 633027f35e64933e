import java.awt.Point;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

public class BigFishGame {

    enum Kind { S, M, L }

    static class Fish {
        Kind kind;
        int eaten;

        Fish(Kind kind) {
            this.kind = kind;
        }
    }

    // x goes across, y goes down
    static Map<Point, Fish> ocean = new HashMap<>();
    static Map<String, Point> directions = new HashMap<>();
    static int side;

    public static void main(String[] args) {
        int[] in = Stream.of(args).mapToInt(Integer::parseInt).toArray();
        side = in[3];

        directions.put("left", new Point(-1, 0));
        directions.put("top", new Point(0, -1));
        directions.put("right", new Point(1, 0));
        directions.put("bottom", new Point(0, 1));

        populate(Kind.L, in[0]);
        populate(Kind.M, in[1]);
        populate(Kind.S, in[2]);
        display("BEGINNING:");

        List<Point> cells = IntStream.range(0, side * side)
                .mapToObj(BigFishGame::toPoint)
                .sorted(Comparator.comparingDouble(Point::getX).thenComparingDouble(Point::getY))
                .collect(Collectors.toList());

        boolean changed;
        do {
            changed = false;
            for (Point p : cells) {
                if (ocean.containsKey(p)) {
                    changed |= act(p);
                }
            }
        } while (changed);

        display("END:");
    }

    static Point toPoint(int index) {
        return new Point(index % side, index / side);
    }

    static Point plus(Point p, Point d) {
        return new Point(p.x + d.x, p.y + d.y);
    }

    static void populate(Kind kind, int count) {
        new Random().ints(0, side * side)
                .distinct()
                .limit(count)
                .mapToObj(BigFishGame::toPoint)
                .filter(p -> !ocean.containsKey(p))
                .forEach(p -> ocean.put(p, new Fish(kind)));
    }

    static boolean act(Point p) {
        Fish fish = ocean.get(p);

        Optional<Point> prey = directions.values().stream()
                .map(d -> plus(p, d))
                .filter(ocean::containsKey)
                .filter(q -> ocean.get(q).kind.compareTo(fish.kind) < 0)
                .findFirst();
        if (prey.isPresent()) {
            ocean.put(prey.get(), ocean.remove(p));
            fish.eaten++;
            if (fish.kind == Kind.M && fish.eaten >= 3) {
                fish.kind = Kind.L;
                fish.eaten = 0;
            }
            return true;
        }

        Optional<Point> free = Stream.of("bottom", "right")
                .map(name -> plus(p, directions.get(name)))
                .filter(q -> q.x < side && q.y < side)
                .filter(q -> !ocean.containsKey(q))
                .findFirst();
        free.ifPresent(q -> ocean.put(q, ocean.remove(p)));
        return free.isPresent();
    }

    static void display(String heading) {
        System.out.println(heading);
        IntStream.range(0, side)
                .mapToObj(BigFishGame::line)
                .forEach(System.out::println);
    }

    static String line(int y) {
        return IntStream.range(0, side)
                .mapToObj(x -> ocean.get(new Point(x, y)))
                .map(f -> f == null ? "__" : f.kind.name())
                .collect(Collectors.joining(" | ", "| ", " |"));
    }
}
