import java.util.ArrayList;
import java.util.Random;

public class BigFishGame {

    private static String[][] cells;
    private static int[][] dinners;
    private static int max;

    public static void main(String[] args) {
        int dimension = Integer.parseInt(args[3]);
        max = dimension - 1;
        cells = new String[dimension][dimension];
        dinners = new int[dimension][dimension];

        ArrayList<int[]> open = new ArrayList<>();
        for (int row = 0; row <= max; row++) {
            for (int column = 0; column <= max; column++) {
                open.add(new int[] {row, column});
            }
        }
        String[] labels = {"L", "M", "S"};
        Random picker = new Random();
        for (int which = 0; which < labels.length; which++) {
            for (int made = 0; made < Integer.parseInt(args[which]); made++) {
                int[] place = open.remove(picker.nextInt(open.size()));
                cells[place[0]][place[1]] = labels[which];
            }
        }

        report("BEGINNING");
        while (nextRound()) {
            // report("DEBUG");
        }
        report("END");
    }

    private static boolean nextRound() {
        boolean different = false;
        for (int row = 0; row <= max; row++) {
            for (int column = 0; column <= max; column++) {
                if (cells[row][column] != null && act(row, column)) {
                    different = true;
                }
            }
        }
        return different;
    }

    private static boolean act(int row, int column) {
        boolean fed = false;

        if (isPrey(row, column, row, column - 1)) {
            eat(row, column, row, column - 1);
            column--;
            fed = true;
        } else if (isPrey(row, column, row - 1, column)) {
            eat(row, column, row - 1, column);
            row--;
            fed = true;
        } else if (isPrey(row, column, row, column + 1)) {
            eat(row, column, row, column + 1);
            column++;
            fed = true;
        } else if (isPrey(row, column, row + 1, column)) {
            eat(row, column, row + 1, column);
            row++;
            fed = true;
        }

        if (!fed && row < max && cells[row + 1][column] == null) {
            shift(row, column, row + 1, column);
            return true;
        }
        if (column < max && cells[row][column + 1] == null) {
            shift(row, column, row, column + 1);
            return true;
        }
        return fed;
    }

    private static boolean isPrey(int row, int column, int otherRow, int otherColumn) {
        if (otherRow < 0 || otherRow > max || otherColumn < 0 || otherColumn > max) {
            return false;
        }
        String other = cells[otherRow][otherColumn];
        switch (cells[row][column]) {
            case "L":
                return "M".equals(other) || "S".equals(other);
            case "M":
                return "S".equals(other);
            default:
                return false;
        }
    }

    private static void eat(int row, int column, int otherRow, int otherColumn) {
        dinners[row][column] += 1;
        if (dinners[row][column] >= 3 && cells[row][column].equals("M")) {
            cells[row][column] = "L";
            dinners[row][column] = 0;
        }
        shift(row, column, otherRow, otherColumn);
    }

    private static void shift(int row, int column, int otherRow, int otherColumn) {
        cells[otherRow][otherColumn] = cells[row][column];
        dinners[otherRow][otherColumn] = dinners[row][column];
        cells[row][column] = null;
        dinners[row][column] = 0;
    }

    private static void report(String when) {
        System.out.println(when + ":");
        for (String[] line : cells) {
            for (String cell : line) {
                System.out.print("| " + (cell == null ? "__" : cell) + " ");
            }
            System.out.println("|");
        }
    }
}
