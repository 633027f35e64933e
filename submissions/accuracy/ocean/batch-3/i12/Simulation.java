import java.awt.Point;
import java.util.HashMap;
import java.util.Random;

public class Simulation {
    private HashMap<Point, Fish> fishes = new HashMap<>();
    private Random random = new Random();
    private int dimension;

    public Simulation(int dimension) {
        this.dimension = dimension;
    }

    public void populate(FishType type, int number) {
        int goal = fishes.size() + number;
        while (fishes.size() < goal) {
            Point p = new Point(random.nextInt(dimension), random.nextInt(dimension));
            fishes.putIfAbsent(p, new Fish(type));
        }
    }

    public boolean isOver() {
        for (Fish fish : fishes.values()) {
            if (fish.getType() != FishType.L) {
                return false;
            }
        }
        return true;
    }

    public void nextDay() {
        for (int y = 0; y < dimension; y++) {
            for (int x = 0; x < dimension; x++) {
                Point p = new Point(x, y);
                if (fishes.containsKey(p)) {
                    Boolean ate = false;
                    findFood(p, ate);
                    if (!ate) {
                        wander(p);
                    }
                }
            }
        }
    }

    private boolean findFood(Point p, Boolean ate) {
        Fish hunter = fishes.get(p);
        Point[] around = {
            new Point(p.x - 1, p.y),
            new Point(p.x, p.y - 1),
            new Point(p.x + 1, p.y),
            new Point(p.x, p.y + 1)
        };
        for (int i = 0; i < around.length && !ate; i++) {
            Fish prey = fishes.get(around[i]);
            if (prey != null && prey.getType().getInches() < hunter.getType().getInches()) {
                hunter.swallow(prey);
                relocate(p, around[i]);
                ate = true;
            }
        }
        return ate;
    }

    private void wander(Point p) {
        Point down = new Point(p.x, p.y + 1);
        Point right = new Point(p.x + 1, p.y);
        if (down.y < dimension && !fishes.containsKey(down)) {
            relocate(p, down);
        } else if (right.x < dimension && !fishes.containsKey(right)) {
            relocate(p, right);
        }
    }

    private void relocate(Point from, Point to) {
        fishes.put(to, fishes.remove(from));
        from.setLocation(to);
    }

    public void printOcean() {
        for (int y = 0; y < dimension; y++) {
            for (int x = 0; x < dimension; x++) {
                Fish fish = fishes.get(new Point(x, y));
                if (fish != null) {
                    System.out.print("| " + fish.getType() + "  ");
                } else {
                    System.out.print("| __ ");
                }
            }
            System.out.println("|");
        }
    }
}
