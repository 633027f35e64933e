/**
 * Two layers: fish still waiting for their turn are in "waiting",
 * and fish that have had it go to "done". Then the layers switch.
 */
public class BigFishGame {

    private final int size;
    private String[][] waiting;
    private String[][] done;

    // a fish is its letter plus one + for every meal, like "M++"
    public BigFishGame(int l, int m, int s, int size) {
        this.size = size;
        waiting = new String[size][size];
        done = new String[size][size];

        // one lottery ticket for every cell that is left
        int cellsLeft = size * size;
        for (int row = 0; row < size; row++) {
            for (int col = 0; col < size; col++) {
                int ticket = (int) (Math.random() * cellsLeft);
                if (ticket < l) {
                    waiting[row][col] = "L";
                    l--;
                } else if (ticket < l + m) {
                    waiting[row][col] = "M";
                    m--;
                } else if (ticket < l + m + s) {
                    waiting[row][col] = "S";
                    s--;
                }
                cellsLeft--;
            }
        }
    }

    /** 0 for water, 1 to 3 for fish, 99 outside the ocean. */
    private int weight(int row, int col) {
        if (row < 0 || row >= size || col < 0 || col >= size) {
            return 99;
        }
        String fish = waiting[row][col] != null ? waiting[row][col] : done[row][col];
        if (fish == null) {
            return 0;
        }
        return "SML".indexOf(fish.charAt(0)) + 1;
    }

    private boolean takeTurn(int row, int col) {
        String fish = waiting[row][col];
        int mine = weight(row, col);
        waiting[row][col] = null;

        int[][] places = {{row, col - 1}, {row - 1, col}, {row, col + 1}, {row + 1, col}};
        for (int[] p : places) {
            int theirs = weight(p[0], p[1]);
            if (theirs > 0 && theirs < mine) {
                fish += "+";
                waiting[p[0]][p[1]] = null;
                done[p[0]][p[1]] = fish.equals("M+++") ? "L" : fish;
                return true;
            }
        }
        if (weight(row + 1, col) == 0) {
            done[row + 1][col] = fish;
            return true;
        }
        if (weight(row, col + 1) == 0) {
            done[row][col + 1] = fish;
            return true;
        }
        done[row][col] = fish;
        return false;
    }

    private boolean sweep() {
        boolean moved = false;
        for (int row = 0; row < size; row++) {
            for (int col = 0; col < size; col++) {
                if (waiting[row][col] != null) {
                    moved |= takeTurn(row, col);
                }
            }
        }
        waiting = done;
        done = new String[size][size];
        return moved;
    }

    private boolean foodLeft() {
        for (String[] line : waiting) {
            for (String fish : line) {
                if (fish != null && !fish.startsWith("L")) {
                    return true;
                }
            }
        }
        return false;
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (String[] line : waiting) {
            for (String fish : line) {
                text.append("| ").append(fish == null ? "__" : fish.substring(0, 1)).append(" ");
            }
            text.append("|\n");
        }
        return text.toString();
    }

    public static void main(String[] args) {
        BigFishGame game = new BigFishGame(Integer.parseInt(args[0]), Integer.parseInt(args[1]),
                Integer.parseInt(args[2]), Integer.parseInt(args[3]));
        System.out.println("BEGINNING:\n" + game);
        boolean moving = true;
        while (moving && game.foodLeft()) {
            moving = game.sweep();
        }
        System.out.println("END:\n" + game);
    }
}
