public class Simulation {

    private static final int[][] LOOK = { { 0, -1 }, { -1, 0 }, { 0, 1 }, { 1, 0 } };
    private static final int[][] DRIFT = { { 1, 0 }, { 0, 1 } };

    private final Reef reef;
    private int totalEaten;

    public Simulation(Reef reef) {
        this.reef = reef;
    }

    public int getTotalEaten() {
        return totalEaten;
    }

    public void start() {
        boolean busy;
        do {
            busy = false;
            wakeEveryone();
            for (int row = 0; row < reef.size; row++) {
                busy = doRow(row);
            }
        } while (busy);
    }

    private void wakeEveryone() {
        for (Fish[] row : reef.spaces) {
            for (Fish fish : row) {
                if (fish != null) {
                    fish.rested = true;
                }
            }
        }
    }

    private boolean doRow(int row) {
        int actions = 0;
        for (int col = 0; col < reef.size; col++) {
            Fish fish = reef.spaces[row][col];
            if (fish != null && fish.rested) {
                fish.rested = false;
                int[] step = decide(fish, row, col);
                if (step != null) {
                    reef.spaces[row][col] = null;
                    reef.spaces[row + step[0]][col + step[1]] = fish;
                    actions++;
                }
            }
        }
        return actions > 0;
    }

    private int[] decide(Fish fish, int row, int col) {
        for (int[] d : LOOK) {
            if (reef.has(row + d[0], col + d[1]) && fish.preysOn(reef.spaces[row + d[0]][col + d[1]])) {
                ((Predator) fish).recordCatch();
                totalEaten++;
                return d;
            }
        }
        for (int[] d : DRIFT) {
            if (reef.has(row + d[0], col + d[1]) && reef.spaces[row + d[0]][col + d[1]] == null) {
                return d;
            }
        }
        return null;
    }
}
