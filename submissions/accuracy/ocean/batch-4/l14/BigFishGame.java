import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.List;

public class BigFishGame {

    private static Fish[][] grid;

    public static void main(String[] args) {
        int size = Integer.parseInt(args[3]);
        grid = new Fish[size][size];

        List<Fish> everyone = new ArrayList<>();
        for (int arg = 0; arg < 3; arg++) {
            for (int k = 0; k < Integer.parseInt(args[arg]); k++) {
                everyone.add(new Fish(Fish.LARGE - arg));
            }
        }

        // put them in and then mix up the ocean
        for (int k = 0; k < everyone.size(); k++) {
            grid[k / size][k % size] = everyone.get(k);
        }
        Collections.shuffle(Arrays.asList(grid));

        printGrid("BEGINNING");

        int moveCount = 1;
        while (moveCount != 0) {
            moveCount = 0;
            for (Fish fish : everyone) {
                fish.setTired(false);
            }
            for (int row = 0; row < size; row++) {
                for (int col = 0; col < size; col++) {
                    Fish fish = grid[row][col];
                    if (fish == null || fish.isTired()) {
                        continue;
                    }
                    fish.setTired(true);
                    Move best = options(row, col).peekFirst();
                    if (best != null) {
                        if (grid[best.toRow][best.toCol] != null) {
                            fish.eatOne();
                        }
                        grid[best.toRow][best.toCol] = fish;
                        grid[row][col] = null;
                        moveCount++;
                    }
                }
            }
            // System.out.println("moves: " + moveCount);
        }

        printGrid("END");
    }

    // Everything the fish is allowed to do, best first.
    private static Deque<Move> options(int row, int col) {
        Deque<Move> meals = new ArrayDeque<>();
        Move[] sides = {
            new Move(row, col - 1),
            new Move(row - 1, col),
            new Move(row, col + 1),
            new Move(row + 1, col)
        };
        for (Move m : sides) {
            if (valid(m) && grid[m.toRow][m.toCol] != null
                    && grid[m.toRow][m.toCol].getCategory() < grid[row][col].getCategory()) {
                meals.add(m);
            }
        }
        if (!meals.isEmpty()) {
            return meals;
        }

        Deque<Move> swims = new ArrayDeque<>();
        for (Move m : List.of(new Move(row + 1, col), new Move(row, col + 1))) {
            if (valid(m) && grid[m.toRow][m.toCol] == null) {
                swims.push(m);
            }
        }
        return swims;
    }

    private static boolean valid(Move m) {
        return m.toRow >= 0 && m.toCol >= 0 && m.toRow < grid.length && m.toCol < grid.length;
    }

    private static void printGrid(String when) {
        System.out.println(when + ":");
        for (Fish[] row : grid) {
            for (Fish fish : row) {
                if (fish != null) {
                    System.out.print("| " + fish.getChar() + " ");
                } else {
                    System.out.print("| _ ");
                }
            }
            System.out.println("|");
        }
        System.out.println();
    }
}
