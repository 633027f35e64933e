import java.util.HashMap;
import java.util.Map;
import java.util.Random;

public class BigFishGame {
    // keys look like "3,4". No key means no fish there.
    static Map<String, Character> fishAt = new HashMap<>();
    static Map<String, Integer> mealsAt = new HashMap<>();
    static int width;

    static String key(int row, int col) {
        return row + "," + col;
    }

    static void addFish(char type, int amount) {
        Random dice = new Random();
        for (int i = 0; i < amount; i++) {
            String spot = key(dice.nextInt(width), dice.nextInt(width));
            if (fishAt.containsKey(spot)) {
                spot = key(dice.nextInt(width), dice.nextInt(width));
            }
            fishAt.put(spot, type);
            mealsAt.put(spot, 0);
        }
    }

    static void relocate(String from, String to) {
        fishAt.put(to, fishAt.remove(from));
        mealsAt.put(to, mealsAt.remove(from));
    }

    static void turn(int row, int col) {
        String here = key(row, col);
        char type = fishAt.get(here);
        String left = key(row, col - 1);
        String top = key(row - 1, col);
        String right = key(row, col + 1);
        String bottom = key(row + 1, col);

        String lunch = null;
        for (String next : new String[] {left, top, right, bottom}) {
            // lucky: L, M, S are already in alphabetical order
            if (fishAt.containsKey(next) && fishAt.get(next) > type) {
                lunch = next;
            }
        }

        if (lunch != null) {
            relocate(here, lunch);
            mealsAt.put(lunch, mealsAt.get(lunch) + 1);
            if (type == 'M' && mealsAt.get(lunch) >= 3) {
                fishAt.put(lunch, 'L');
                mealsAt.put(lunch, 0);
            }
        } else if (row + 1 < width && !fishAt.containsKey(bottom)) {
            relocate(here, bottom);
        } else if (col + 1 < width && !fishAt.containsKey(right)) {
            relocate(here, right);
        }
    }

    static void printOcean() {
        for (int row = 0; row < width; row++) {
            String line = "|";
            for (int col = 0; col < width; col++) {
                line += " " + fishAt.getOrDefault(key(row, col), '_') + " |";
            }
            System.out.println(line);
        }
    }

    public static void main(String[] args) {
        if (args.length != 4) {
            System.out.println("Usage: java BigFishGame X Y Z A");
            return;
        }
        width = Integer.parseInt(args[3]);
        addFish('L', Integer.parseInt(args[0]));
        addFish('M', Integer.parseInt(args[1]));
        addFish('S', Integer.parseInt(args[2]));

        System.out.println("BEGINNING:");
        printOcean();

        while (fishAt.containsValue('M') || fishAt.containsValue('S')) {
            Map<String, Character> old = new HashMap<>(fishAt);
            for (int row = 0; row < width; row++) {
                for (int col = 0; col < width; col++) {
                    if (fishAt.containsKey(key(row, col))) {
                        turn(row, col);
                    }
                }
            }
            if (old == fishAt) {
                break;
            }
        }

        System.out.println("END:");
        printOcean();
    }
}
