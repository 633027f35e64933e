import java.util.*;

public class Simulation {
    private static final boolean DEBUG = false;
    private static final int[] DR = {0, -1, 0, 1};
    private static final int[] DC = {-1, 0, 1, 0};

    // has a border of unused cells so looking around never goes out of bounds
    private Swimmer[][] world;
    private int n;
    private Map<Integer, Integer> mealsById = new TreeMap<>();
    private Random random = new Random();

    public Simulation(int n) {
        this.n = n;
        world = new Swimmer[n + 2][n + 2];
    }

    public void populate(FishType type, int remaining) {
        while (remaining != 0) {
            int r = 1 + random.nextInt(n);
            int c = 1 + random.nextInt(n);
            if (world[r][c] == null) {
                world[r][c] = new Swimmer(type, r, c);
                remaining--;
            }
        }
    }

    private Queue<Swimmer> lineUp() {
        Queue<Swimmer> queue = new ArrayDeque<>();
        for (int r = 1; r <= n; r++) {
            for (int c = 1; c <= n; c++) {
                if (world[r][c] != null) {
                    queue.offer(world[r][c]);
                }
            }
        }
        return queue;
    }

    private void put(Swimmer s, int r, int c) {
        if (DEBUG) {
            System.out.println("#" + s.id + " goes to " + r + "," + c);
        }
        world[s.r][s.c] = null;
        s.r = r;
        s.c = c;
        world[r][c] = s;
    }

    private boolean feed(Swimmer s, Queue<Swimmer> waiting) {
        for (int d = 0; d < 4; d++) {
            Swimmer other = world[s.r + DR[d]][s.c + DC[d]];
            if (other != null && s.type.preysOn(other.type)) {
                waiting.remove(other);
                put(s, other.r, other.c);
                int total = mealsById.merge(s.id, 1, Integer::sum);
                if (total == 3 && s.type == FishType.MEDIUM) {
                    s.type = FishType.LARGE;
                    mealsById.remove(s.id);
                }
                return true;
            }
        }
        return false;
    }

    private boolean drift(Swimmer s) {
        if (s.r < n && world[s.r + 1][s.c] == null) {
            put(s, s.r + 1, s.c);
        } else if (s.c < n && world[s.r][s.c + 1] == null) {
            put(s, s.r, s.c + 1);
        } else {
            return false;
        }
        return true;
    }

    public void run() {
        boolean progress = true;
        boolean sawSmaller = true;
        while (progress && sawSmaller) {
            progress = false;
            sawSmaller = false;
            Queue<Swimmer> waiting = lineUp();
            while (!waiting.isEmpty()) {
                Swimmer s = waiting.poll();
                if (s.type != FishType.LARGE) {
                    sawSmaller = true;
                }
                if (feed(s, waiting) || drift(s)) {
                    progress = true;
                }
            }
        }
    }

    public void show() {
        for (int r = 1; r <= n; r++) {
            List<String> parts = new ArrayList<>();
            for (int c = 1; c <= n; c++) {
                parts.add(world[r][c] == null ? "_" : world[r][c].type.abbreviation());
            }
            System.out.println("| " + String.join(" | ", parts) + " |");
        }
    }
}
