import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

public class BigFishGame {

    public static void main(String[] args) {
        if (args.length != 4) {
            System.out.println("Usage: java BigFishGame X Y Z A");
            return;
        }
        String letters = "L".repeat(Integer.parseInt(args[0]))
                + "M".repeat(Integer.parseInt(args[1]))
                + "S".repeat(Integer.parseInt(args[2]));
        int side = Integer.parseInt(args[3]);
        if (letters.length() > side * side) {
            System.out.println("That many fish will not fit.");
            return;
        }

        List<Position> spots = new ArrayList<>();
        for (int i = 0; i < side * side; i++) {
            spots.add(new Position(i / side, i % side));
        }
        Collections.shuffle(spots);
        Map<Position, Fish> ocean = new HashMap<>();
        for (int i = 0; i < letters.length(); i++) {
            ocean.put(spots.get(i), new Fish(letters.charAt(i)));
        }

        System.out.println("BEGINNING:");
        draw(ocean, side);

        Map<Position, Fish> before;
        do {
            before = new HashMap<>(ocean);
            for (int row = 0; row < side; row++) {
                for (int col = 0; col < side; col++) {
                    Position here = new Position(row, col);
                    if (ocean.containsKey(here)) {
                        Position next = choose(ocean, here, side);
                        Fish fish = ocean.remove(here);
                        // put gives back whoever was there before
                        if (ocean.put(next, fish) != null) {
                            fish.feed();
                        }
                    }
                }
            }
        } while (!before.equals(ocean));

        System.out.println("END:");
        draw(ocean, side);
    }

    /** Works out where the fish will be after its turn. */
    private static Position choose(Map<Position, Fish> ocean, Position here, int side) {
        for (Direction d : Direction.values()) {
            Fish other = ocean.get(here.step(d));
            if (other != null && ocean.get(here).biggerThan(other)) {
                return here.step(d);
            }
        }
        for (Direction d : List.of(Direction.BOTTOM, Direction.RIGHT)) {
            Position p = here.step(d);
            if (p.row < side && p.col < side && !ocean.containsKey(p)) {
                return p;
            }
        }
        return here;
    }

    private static void draw(Map<Position, Fish> ocean, int side) {
        for (int row = 0; row < side; row++) {
            StringJoiner line = new StringJoiner(" | ", "| ", " |");
            for (int col = 0; col < side; col++) {
                Fish fish = ocean.get(new Position(row, col));
                line.add(fish == null ? "__" : fish.toString());
            }
            System.out.println(line);
        }
    }
}
