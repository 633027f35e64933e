import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * Only the fish are stored. The key is row * 1000 + column, so the
 * TreeMap keeps them in row by row order for me.
 */
public class BigFishGame {

    static final int ROW = 1000;

    /** value is { size, number eaten } */
    static TreeMap<Integer, int[]> fishes = new TreeMap<>();
    static int width;

    public static void main(String[] args) {
        int x = Integer.parseInt(args[0]);
        int y = Integer.parseInt(args[1]);
        int z = Integer.parseInt(args[2]);
        width = Integer.parseInt(args[3]);

        if (x + y + z > width * width) {
            System.err.println("The ocean is too small for " + (x + y + z) + " fish");
            return;
        }

        int[] picks = new Random().ints(0, width * width)
                .distinct()
                .limit(x + y + z)
                .map(p -> p / width * ROW + p % width)
                .toArray();
        for (int i = 0; i < picks.length; i++) {
            int size = i < x ? 3 : i < x + y ? 2 : 1;
            fishes.put(picks[i], new int[] { size, 0 });
        }

        report("BEGINNING");

        simulation:
        for (;;) {
            boolean stuck = true;
            for (Integer key = fishes.ceilingKey(0); key != null; key = fishes.higherKey(key)) {
                if (fishes.values().stream().allMatch(f -> f[0] == 3)) {
                    break simulation;
                }
                int goal = destination(key);
                if (goal == key) {
                    continue;
                }
                stuck = false;
                int[] mover = fishes.remove(key);
                int[] lunch = fishes.put(goal, mover);
                if (lunch != null) {
                    mover[1]++;
                }
                if (mover[0] == 2 && mover[1] == 3) {
                    mover[0] = 3;
                    mover[1] = 0;
                }
            }
            if (stuck) {
                break;
            }
        }

        report("END");
    }

    static int destination(int key) {
        int mySize = fishes.get(key)[0];
        IntStream food = IntStream.of(key - 1, key - ROW, key + 1, key + ROW)
                .filter(k -> fishes.containsKey(k) && fishes.get(k)[0] < mySize);
        IntStream room = IntStream.of(key + ROW, key + 1)
                .filter(k -> k / ROW < width && k % ROW < width && !fishes.containsKey(k));
        return IntStream.concat(food, room).findFirst().orElse(key);
    }

    static void report(String when) {
        String[] labels = { "__", "S ", "M ", "L " };
        int[] nothing = { 0, 0 };
        System.out.println(when + ":");
        IntStream.range(0, width).forEach(r -> {
            IntStream.range(0, width)
                    .map(c -> fishes.getOrDefault(r * ROW + c, nothing)[0])
                    .forEach(s -> System.out.print("| " + labels[s] + " "));
            System.out.println("|");
        });
        System.out.println(fishes.size() + " fish in the ocean");
        System.out.println();
    }
}
