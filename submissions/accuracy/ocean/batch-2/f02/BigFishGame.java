import java.util.*;

public class BigFishGame {
    private final Map<Spot, Fish> sea = new HashMap<>();
    private final int width;

    BigFishGame(int large, int medium, int small, int width) {
        this.width = width;
        LinkedList<Spot> free = new LinkedList<>();
        for (int i = 0; i < width * width; i++) {
            free.add(new Spot(i / width, i % width));
        }
        Collections.shuffle(free);
        stock(free, Fish.Size.L, large);
        stock(free, Fish.Size.M, medium);
        stock(free, Fish.Size.S, small);
    }

    private void stock(LinkedList<Spot> free, Fish.Size size, int amount) {
        for (int i = 0; i < amount; i++) {
            sea.put(free.pop(), new Fish(size));
        }
    }

    private boolean onlyLarge() {
        for (Fish f : sea.values()) {
            if (f.size != Fish.Size.L) {
                return false;
            }
        }
        return true;
    }

    /** Where the fish wants to go, or null if it is stuck. */
    private Spot choose(Spot here) {
        for (Direction d : Direction.values()) {
            Fish other = sea.get(here.step(d));
            if (other != null && sea.get(here).biggerThan(other)) {
                return here.step(d);
            }
        }
        for (Direction d : List.of(Direction.SOUTH, Direction.EAST)) {
            Spot next = here.step(d);
            if (next.row < width && next.col < width && !sea.containsKey(next)) {
                return next;
            }
        }
        return null;
    }

    void play() {
        int round = 0;
        int actions = -1;
        while (actions != 0 && !onlyLarge()) {
            round++;
            actions = 0;
            for (int row = 0; row < width; row++) {
                for (int col = 0; col < width; col++) {
                    Spot here = new Spot(row, col);
                    Fish fish = sea.get(here);
                    if (fish == null || fish.lastRound == round) {
                        continue;
                    }
                    fish.lastRound = round;
                    Spot goal = choose(here);
                    if (goal != null) {
                        sea.remove(here);
                        Fish victim = sea.put(goal, fish);
                        if (victim != null) {
                            fish.feed();
                        }
                        actions++;
                    }
                }
            }
        }
    }

    @Override
    public String toString() {
        StringBuilder sb = new StringBuilder();
        for (int row = 0; row < width; row++) {
            sb.append("|");
            for (int col = 0; col < width; col++) {
                Fish f = sea.get(new Spot(row, col));
                sb.append(f == null ? " __ |" : " " + f.size + "  |");
            }
            sb.append("\n");
        }
        return sb.toString();
    }

    public static void main(String[] args) {
        if (args.length != 4) {
            System.out.println("usage: java BigFishGame X Y Z A");
            return;
        }
        int[] n = Arrays.stream(args).mapToInt(Integer::parseInt).toArray();
        if (n[0] + n[1] + n[2] > n[3] * n[3]) {
            System.out.println("That many fish will not fit.");
            return;
        }
        BigFishGame game = new BigFishGame(n[0], n[1], n[2], n[3]);
        System.out.println("BEGINNING:\n" + game);
        game.play();
        System.out.println("END:\n" + game);
    }
}
