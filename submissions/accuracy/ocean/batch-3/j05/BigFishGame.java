import java.util.Random;

public class BigFishGame {
    private Fish[][] water;
    private int size;
    private Random random = new Random();

    public BigFishGame(int size) {
        this.size = size;
        water = new Fish[size][size];
    }

    public void stock(char type, int amount) {
        for (int i = 0; i < amount; i++) {
            int row;
            int col;
            do {
                row = random.nextInt(size);
                col = random.nextInt(size);
            } while (water[row][col] != null);
            water[row][col] = new Fish(type);
        }
    }

    private boolean eatAt(int row, int col, int preyRow, int preyCol) {
        Fish hunter = water[row][col];
        if (!hunter.wants(water[preyRow][preyCol])) {
            return false;
        }
        hunter.swallow();
        water[preyRow][preyCol] = hunter;
        water[row][col] = null;
        return true;
    }

    private boolean swimTo(int row, int col, int newRow, int newCol) {
        try {
            if (water[newRow][newCol] == null) {
                water[newRow][newCol] = water[row][col];
                water[row][col] = null;
                return true;
            }
        } catch (ArrayIndexOutOfBoundsException e) {
            // edge of the ocean
        }
        return false;
    }

    private boolean takeTurn(int row, int col) {
        try {
            if (eatAt(row, col, row, col - 1)) {
                return true;
            }
        } catch (ArrayIndexOutOfBoundsException e) {
            // edge of the ocean
        }
        try {
            if (eatAt(row, col, row - 1, col)) {
                return true;
            }
        } catch (ArrayIndexOutOfBoundsException e) {
            // edge of the ocean
        }
        try {
            if (eatAt(row, col, row, col + 1) || eatAt(row, col, row + 1, col)) {
                return true;
            }
        } catch (ArrayIndexOutOfBoundsException e) {
            // edge of the ocean
        }
        return swimTo(row, col, row + 1, col) || swimTo(row, col, row, col + 1);
    }

    private boolean onlyLarge() {
        for (Fish[] line : water) {
            for (Fish f : line) {
                if (f != null && f.getType() != 'L') {
                    return false;
                }
            }
        }
        return true;
    }

    public void run() {
        boolean progress = true;
        while (progress && !onlyLarge()) {
            progress = false;
            for (int row = 0; row < size; row++) {
                for (int col = 0; col < size; col++) {
                    if (water[row][col] != null && takeTurn(row, col)) {
                        progress = true;
                    }
                }
            }
        }
    }

    @Override
    public String toString() {
        StringBuilder sb = new StringBuilder();
        for (Fish[] line : water) {
            sb.append("|");
            for (Fish f : line) {
                sb.append(f == null ? " _ |" : " " + f.getType() + " |");
            }
            sb.append("\n");
        }
        return sb.toString();
    }

    public static void main(String[] args) {
        BigFishGame game = new BigFishGame(Integer.parseInt(args[3]));
        game.stock('L', Integer.parseInt(args[0]));
        game.stock('M', Integer.parseInt(args[1]));
        game.stock('S', Integer.parseInt(args[2]));
        System.out.println("BEGINNING:\n" + game);
        game.run();
        System.out.println("END:\n" + game);
    }
}
