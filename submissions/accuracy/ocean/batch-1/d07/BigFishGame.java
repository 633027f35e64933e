import java.util.Random;

public class BigFishGame {

    enum Direction {
        TOP, RIGHT, LEFT, BOTTOM
    }

    static char[][] grid;
    static int[][] tally;
    static int length;

    public static void main(String[] args) {
        length = Integer.parseInt(args[3]);
        grid = new char[length][length];
        tally = new int[length][length];

        addFish('L', Integer.parseInt(args[0]));
        addFish('M', Integer.parseInt(args[1]));
        addFish('S', Integer.parseInt(args[2]));

        System.out.println("BEGINNING:");
        System.out.print(oceanText());

        while (true) {
            String old = oceanText();
            for (int row = 0; row < length; row++) {
                for (int col = 0; col < length; col++) {
                    if (grid[row][col] != 0 && !hunt(row, col)) {
                        drift(row, col);
                    }
                }
            }
            if (old.equals(oceanText())) {
                break;
            }
        }

        System.out.println("\nEND:");
        System.out.print(oceanText());
    }

    /** Picks a random spot, and takes the next free one if it is used. */
    static void addFish(char type, int count) {
        Random rand = new Random(length);
        for (int i = 0; i < count; i++) {
            int row = rand.nextInt(length);
            int col = rand.nextInt(length);
            while (grid[row][col] != 0) {
                col++;
                if (col == length) {
                    col = 0;
                    row = (row + 1) % length;
                }
            }
            grid[row][col] = type;
        }
    }

    /** Returns true if the fish got a meal. */
    static boolean hunt(int row, int col) {
        for (Direction d : Direction.values()) {
            int r = row;
            int c = col;
            switch (d) {
                case LEFT:
                    c = col - 1;
                    break;
                case TOP:
                    r = row - 1;
                    break;
                case RIGHT:
                    c = col + 1;
                    break;
                case BOTTOM:
                    r = row + 1;
                    break;
            }
            if (r < 0 || c < 0 || r >= length || c >= length) {
                continue;
            }
            if (isFood(grid[row][col], grid[r][c])) {
                relocate(row, col, r, c);
                tally[r][c]++;
                if (grid[r][c] == 'M' && tally[r][c] > 2) {
                    grid[r][c] = 'L';
                    tally[r][c] = 0;
                }
                return true;
            }
        }
        return false;
    }

    /** Who can eat who. */
    static boolean isFood(char hunter, char target) {
        boolean answer = false;
        switch (hunter) {
            case 'M':
                if (target == 'S') {
                    answer = true;
                }
            case 'L':
                if (target == 'S' || target == 'M') {
                    answer = true;
                }
                break;
            default:
                break;
        }
        return answer;
    }

    /** Moves a fish that stayed hungry. */
    static void drift(int row, int col) {
        if (row != length - 1 && grid[row + 1][col] == 0) {
            relocate(row, col, row + 1, col);
        } else if (col != length - 1 && grid[row][col + 1] == 0) {
            relocate(row, col, row, col + 1);
        }
    }

    static void relocate(int row, int col, int r, int c) {
        grid[r][c] = grid[row][col];
        tally[r][c] = tally[row][col];
        grid[row][col] = 0;
        tally[row][col] = 0;
    }

    static String oceanText() {
        StringBuilder sb = new StringBuilder();
        for (char[] line : grid) {
            for (char ch : line) {
                switch (ch) {
                    case 0:
                        sb.append("| __ ");
                        break;
                    default:
                        sb.append("| ").append(ch).append("  ");
                }
            }
            sb.append("|\n");
        }
        return sb.toString();
    }
}
