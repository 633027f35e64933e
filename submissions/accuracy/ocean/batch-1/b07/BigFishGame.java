import java.util.Random;

public class BigFishGame {

    static String[][] ocean;
    static int[][] numEaten;
    static int length;

    public static void main(String[] args) {
        int largeFish = Integer.parseInt(args[0]);
        int mediumFish = Integer.parseInt(args[1]);
        int smallFish = Integer.parseInt(args[2]);
        length = Integer.parseInt(args[3]);
        ocean = new String[length][length];
        numEaten = new int[length][length];
        Random random = new Random();

        int placed = 0;
        while (placed < largeFish) {
            int row = random.nextInt(length);
            int col = random.nextInt(length);
            if (ocean[row][col] == null) {
                ocean[row][col] = "L";
                placed++;
            }
        }
        placed = 0;
        while (placed < mediumFish) {
            int row = random.nextInt(length);
            int col = random.nextInt(length);
            if (!has(row, col, "L") && !has(row, col, "M")) {
                ocean[row][col] = "M";
                placed++;
            }
        }
        placed = 0;
        while (placed < smallFish) {
            int row = random.nextInt(length);
            int col = random.nextInt(length);
            if (!has(row, col, "L") && !has(row, col, "S")) {
                ocean[row][col] = "S";
                placed++;
            }
        }

        System.out.println("BEGINNING: ");
        display();

        while (true) {
            int actions = 0;
            for (int row = 0; row < length; row++) {
                for (int col = 0; col < length; col++) {
                    if (has(row, col, "L")) {
                        actions += largeTurn(row, col);
                    } else if (has(row, col, "M")) {
                        actions += mediumTurn(row, col);
                    } else if (has(row, col, "S")) {
                        actions += smallTurn(row, col);
                    }
                }
            }
            //System.out.println(actions);
            if (actions == 0) {
                break;
            }
        }

        System.out.println("\nEND: ");
        display();
    }

    public static int largeTurn(int row, int col) {
        if (has(row, col - 1, "M") || has(row, col - 1, "S")) {
            return move(row, col, 0, -1);
        }
        if (has(row - 1, col, "M") || has(row - 1, col, "S")) {
            return move(row, col, -1, 0);
        }
        if (has(row, col + 1, "M") || has(row, col + 1, "S")) {
            return move(row, col, 0, 1);
        }
        if (has(row + 1, col, "M") || has(row + 1, col, "S")) {
            return move(row, col, 1, 0);
        }
        if (row + 1 < length && ocean[row + 1][col] == null) {
            return move(row, col, 1, 0);
        }
        if (col + 1 < length && ocean[row][col + 1] == null) {
            return move(row, col, 0, 1);
        }
        return 0;
    }

    public static int mediumTurn(int row, int col) {
        if (has(row, col - 1, "S")) {
            return move(row, col, 0, -1);
        }
        if (has(row + 1, col, "S")) {
            return move(row, col, 1, 0);
        }
        if (has(row, col + 1, "S")) {
            return move(row, col, 0, 1);
        }
        if (has(row - 1, col, "S")) {
            return move(row, col, -1, 0);
        }
        if (row + 1 < length && ocean[row + 1][col] == null) {
            return move(row, col, 1, 0);
        }
        if (col + 1 < length && ocean[row][col + 1] == null) {
            return move(row, col, 0, 1);
        }
        return 0;
    }

    public static int smallTurn(int row, int col) {
        if (row + 1 < length) {
            if (ocean[row + 1][col] == null) {
                return move(row, col, 1, 0);
            }
        } else if (col + 1 < length) {
            if (ocean[row][col + 1] == null) {
                return move(row, col, 0, 1);
            }
        }
        return 0;
    }

    public static int move(int row, int col, int down, int across) {
        if (ocean[row + down][col + across] != null) {
            numEaten[row][col] += 1;
        }
        if (has(row, col, "M") && numEaten[row][col] >= 3) {
            ocean[row][col] = "L";
            numEaten[row][col] = 0;
        }
        ocean[row + down][col + across] = ocean[row][col];
        numEaten[row + down][col + across] = numEaten[row][col];
        ocean[row][col] = null;
        numEaten[row][col] = 0;
        return 1;
    }

    public static boolean has(int row, int col, String type) {
        if (row < 0 || col < 0 || row >= length || col >= length) {
            return false;
        }
        return type.equals(ocean[row][col]);
    }

    public static void display() {
        for (int row = 0; row < length; row++) {
            System.out.print("| ");
            for (int col = 0; col < length; col++) {
                if (ocean[row][col] == null) {
                    System.out.print("__ | ");
                } else {
                    System.out.print(ocean[row][col] + " | ");
                }
            }
            System.out.println();
        }
    }
}
