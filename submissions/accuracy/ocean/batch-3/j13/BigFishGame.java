import java.security.SecureRandom;
import java.util.Arrays;
import java.util.OptionalInt;
import java.util.stream.IntStream;

public class BigFishGame {

    // One byte per cell:  bits 0-1 size, bits 2-3 meals, bit 4 already went, bit 5 reef.
    // The array is flat and has a ring of reef around the real ocean.
    private static final int SIZE = 0b000011;
    private static final int MEALS = 0b001100;
    private static final int ONE_MEAL = 0b000100;
    private static final int WENT = 0b010000;
    private static final int REEF = 0b100000;

    private final byte[] cells;
    private final int[] inside;
    private final int stride;

    BigFishGame(int a) {
        stride = a + 2;
        cells = new byte[stride * stride];
        inside = IntStream.range(0, a * a)
                .map(k -> (k / a + 1) * (a + 2) + k % a + 1)
                .toArray();
        Arrays.fill(cells, (byte) REEF);
        for (int p : inside) {
            cells[p] = 0;
        }
    }

    void scatter(int large, int medium, int small) {
        SecureRandom random = new SecureRandom();
        int[] spots = inside.clone();
        for (int k = 0; k < large + medium + small; k++) {
            int pick = k + random.nextInt(spots.length - k);
            int p = spots[pick];
            spots[pick] = spots[k];
            if (k < large) {
                cells[p] = 3;
            } else if (k < large + medium) {
                cells[p] = 2;
            } else {
                cells[p] = 1;
            }
        }
    }

    boolean tick() {
        boolean active = false;
        for (int p : inside) {
            int fish = cells[p];
            int size = fish & SIZE;
            if (size == 0 || (fish & WENT) != 0) {
                continue;
            }

            OptionalInt to = IntStream.of(p - 1, p - stride, p + 1, p + stride)
                    .filter(q -> (cells[q] & SIZE) != 0 && (cells[q] & SIZE) < size)
                    .findFirst();
            if (to.isEmpty()) {
                to = IntStream.of(p + stride, p + 1)
                        .filter(q -> cells[q] == 0)
                        .findFirst();
            } else if (size == 2) {
                fish += ONE_MEAL;
                if ((fish & MEALS) == MEALS) {
                    fish = 3;
                }
            }

            if (to.isPresent()) {
                cells[to.getAsInt()] = (byte) (fish | WENT);
                cells[p] = 0;
                active = true;
            }
        }
        for (int p : inside) {
            cells[p] &= ~WENT;
        }
        return active;
    }

    void dump(String title) {
        String[] text = {"__", " S", " M", " L"};
        StringBuilder out = new StringBuilder(title).append('\n');
        for (int p : inside) {
            out.append("| ").append(text[cells[p] & SIZE]).append(' ');
            if (cells[p + 1] == REEF) {
                out.append("|\n");
            }
        }
        System.out.print(out);
    }

    public static void main(String[] args) {
        int[] v = Arrays.stream(args).mapToInt(Integer::parseInt).toArray();
        BigFishGame game = new BigFishGame(v[3]);
        game.scatter(v[0], v[1], v[2]);
        game.dump("BEGINNING:");
        int ticks = 0;
        while (game.tick()) {
            ticks++;
        }
        System.out.println("... " + ticks + " ticks later ...");
        game.dump("END:");
    }
}
