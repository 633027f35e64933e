import java.util.Arrays;
import java.util.Random;

/** Command line entry point. */
public final class BigFishGame {

    private BigFishGame() {
    }

    public static void main(String[] args) {
        try {
            run(Arrays.stream(args).mapToInt(Integer::parseInt).toArray());
        } catch (IllegalArgumentException e) {
            System.err.println("error: " + e.getMessage());
            System.err.println("usage: java BigFishGame <large> <medium> <small> <side>");
            System.exit(2);
        }
    }

    private static void run(int[] n) {
        if (n.length != 4 || Arrays.stream(n).anyMatch(v -> v < 0)) {
            throw new IllegalArgumentException("expected four non-negative integers");
        }
        var reef = new Reef(n[3], new Random());
        reef.stock(Creature.Kind.LARGE, n[0]);
        reef.stock(Creature.Kind.MEDIUM, n[1]);
        reef.stock(Creature.Kind.SMALL, n[2]);

        System.out.printf("BEGINNING:%n%s%n%n", reef);
        while (reef.hasSmallerFish()) {
            if (!reef.tick()) {
                break;
            }
        }
        System.out.printf("END:%n%s%n", reef);
    }
}
