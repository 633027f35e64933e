import java.util.Random;

public class Ocean {

    private static final int[] ROW_STEP = {0, -1, 0, 1};
    private static final int[] COL_STEP = {-1, 0, 1, 0};

    private Fish[][] water;
    private Random random = new Random();

    public Ocean(int size) {
        water = new Fish[size][size];
    }

    public void add(Fish fish) {
        int row;
        int col;
        do {
            row = random.nextInt(water.length);
            col = random.nextInt(water.length);
        } while (water[row][col] != null);
        water[row][col] = fish;
    }

    /**
     * One pass over the ocean.
     * @return true if any fish did something
     */
    public boolean step() {
        boolean active = false;
        for (int row = 0; row < water.length; row++) {
            for (int col = 0; col < water.length; col++) {
                if (water[row][col] != null) {
                    if (hunt(row, col) || swim(row, col)) {
                        active = true;
                    }
                }
            }
        }
        return active;
    }

    private boolean hunt(int row, int col) {
        Fish hunter = water[row][col];
        for (int i = 0; i < 4; i++) {
            int r = row + ROW_STEP[i];
            int c = col + COL_STEP[i];
            if (inside(r, c) && hunter.canEat(water[r][c])) {
                water[r][c] = hunter.digest();
                water[row][col] = null;
                return true;
            }
        }
        return false;
    }

    private boolean swim(int row, int col) {
        if (inside(row + 1, col) && water[row + 1][col] == null) {
            water[row + 1][col] = water[row][col];
        } else if (inside(row, col + 1) && water[row][col + 1] == null) {
            water[row][col + 1] = water[row][col];
        } else {
            return false;
        }
        water[row][col] = null;
        return true;
    }

    private boolean inside(int r, int c) {
        return r >= 0 && c >= 0 && r < water.length && c < water.length;
    }

    @Override
    public String toString() {
        String text = "";
        for (Fish[] row : water) {
            text += "|";
            for (Fish fish : row) {
                text += " " + (fish == null ? "__" : fish.getSymbol()) + " |";
            }
            text += "\n";
        }
        return text;
    }
}
