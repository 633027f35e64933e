import java.util.concurrent.ThreadLocalRandom;

public class Ocean {
    private Cell[][] grid;
    private int length;

    // left, top, right, bottom
    private int[] dx = {-1, 0, 1, 0};
    private int[] dy = {0, 1, 0, -1};

    public Ocean(int length) {
        this.length = length;
        grid = new Cell[length][length];
        for (int y = 0; y < length; y++) {
            for (int x = 0; x < length; x++) {
                grid[y][x] = new Cell();
            }
        }
    }

    public Cell getCell(int x, int y) {
        if (x < 0 || x >= length || y < 0 || y >= length) {
            return null;
        }
        return grid[y][x];
    }

    public void populate(int type, int count) {
        while (count > 0) {
            int x = ThreadLocalRandom.current().nextInt(0, length);
            int y = ThreadLocalRandom.current().nextInt(0, length);
            if (getCell(x, y).isEmpty()) {
                getCell(x, y).setType(type);
                count--;
            }
        }
    }

    public boolean tryEat(int x, int y) {
        Cell current = getCell(x, y);
        for (int d = 0; d < 4; d++) {
            Cell next = getCell(x + dx[d], y + dy[d]);
            if (next != null && !next.isEmpty() && next.getType() < current.getType()) {
                current.addMeal();
                current.transferTo(next);
                return true;
            }
        }
        return false;
    }

    public boolean tryMove(int x, int y) {
        Cell[] choices = {getCell(x, y + 1), getCell(x + 1, y)};
        for (Cell next : choices) {
            if (next != null && next.isEmpty()) {
                getCell(x, y).transferTo(next);
                return true;
            }
        }
        return false;
    }

    public void run() {
        int steps;
        do {
            steps = 0;
            for (int y = 0; y < length; y++) {
                for (int x = 0; x < length; x++) {
                    if (getCell(x, y).isEmpty()) {
                        continue;
                    }
                    boolean ate = tryEat(x, y);
                    if (!ate && tryMove(x, y)) {
                        steps++;
                    }
                }
            }
        } while (steps > 0);
    }

    public String toString() {
        String result = "";
        for (int y = 0; y < length; y++) {
            for (int x = 0; x < length; x++) {
                result += "|\t" + grid[y][x] + "\t";
            }
            result += "|\n";
        }
        return result;
    }
}
