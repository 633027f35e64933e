import java.awt.Point;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Random;
import java.util.Set;

public class BigFishGame {

    // kind of like dictionaries in python, x is the column and y is the row
    static Map<Point, Character> fish_at = new HashMap<>();
    static Map<Point, Integer> meals_at = new HashMap<>();
    static int ocean_size;
    static boolean verbose = true;

    static void log(String message) {
        if (verbose) {
            System.out.println("  > " + message);
        }
    }

    static void spawn(char letter, int how_many) {
        Random random = new Random();
        int placed = 0;
        while (placed < how_many) {
            Point p = new Point(random.nextInt(ocean_size), random.nextInt(ocean_size));
            if (fish_at.putIfAbsent(p, letter) == null) {
                meals_at.put(p, 0);
                placed += 1;
            }
        }
    }

    static void print_ocean() {
        String border = "+----".repeat(ocean_size) + "+";
        System.out.println(border);
        for (int y = 0; y < ocean_size; y++) {
            for (int x = 0; x < ocean_size; x++) {
                Character letter = fish_at.get(new Point(x, y));
                System.out.print(letter == null ? "| __ " : "| " + letter + "  ");
            }
            System.out.println("|");
        }
        System.out.println(border);
    }

    static Point choose_target(Point p) {
        Point left = new Point(p.x - 1, p.y);
        Point up = new Point(p.x, p.y - 1);
        Point right = new Point(p.x + 1, p.y);
        Point down = new Point(p.x, p.y + 1);

        for (Point q : new Point[] {left, up, right, down}) {
            if (fish_at.containsKey(q)) {
                String pair = "" + fish_at.get(p) + fish_at.get(q);
                if (Set.of("LM", "LS", "MS").contains(pair)) {
                    return q;
                }
            }
        }
        for (Point q : new Point[] {down, right}) {
            if (q.x < ocean_size && q.y < ocean_size && !fish_at.containsKey(q)) {
                return q;
            }
        }
        return null;
    }

    static int step() {
        Set<Point> already_went = new HashSet<>();
        for (int y = 0; y < ocean_size; y++) {
            for (int x = 0; x < ocean_size; x++) {
                Point here = new Point(x, y);
                if (!fish_at.containsKey(here) || already_went.contains(here)) {
                    continue;
                }
                Point target = choose_target(here);
                if (target == null) {
                    continue;
                }
                char letter = fish_at.remove(here);
                int meals = meals_at.remove(here);
                if (fish_at.containsKey(target)) {
                    log(letter + " ate " + fish_at.get(target) + " at (" + target.y + ", " + target.x + ")");
                    meals += 1;
                    if (letter == 'M' && meals == 3) {
                        log("level up!");
                        letter = 'L';
                        meals = 0;
                    }
                }
                fish_at.put(target, letter);
                meals_at.put(target, meals);
                already_went.add(target);
            }
        }
        return already_went.size();
    }

    public static void main(String[] args) {
        ocean_size = Integer.parseInt(args[3]);
        spawn('L', Integer.parseInt(args[0]));
        spawn('M', Integer.parseInt(args[1]));
        spawn('S', Integer.parseInt(args[2]));

        System.out.println("BEGINNING:");
        print_ocean();

        while (true) {
            if (step() == 0) {
                break;
            }
        }

        System.out.println("END:");
        print_ocean();
        System.out.println("survivors: " + fish_at.size());
    }
}
