import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

public class BigFishGame {

    public static void main(String[] args) {
        int large = Integer.parseInt(args[0]);
        int medium = Integer.parseInt(args[1]);
        int small = Integer.parseInt(args[2]);
        int n = Integer.parseInt(args[3]);

        // like a deck of cards, with blanks for the water
        List<Fish> deck = new ArrayList<>();
        deck.addAll(Collections.nCopies(large, new Fish(Fish.Size.L)));
        deck.addAll(Collections.nCopies(medium, new Fish(Fish.Size.M)));
        deck.addAll(Collections.nCopies(small, new Fish(Fish.Size.S)));
        while (deck.size() < n * n) {
            deck.add(null);
        }
        Collections.shuffle(deck);

        Cell[][] cells = new Cell[n][n];
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                cells[i][j] = new Cell();
                cells[i][j].fish = deck.remove(0);
            }
        }
        connect(cells);

        System.out.println("BEGINNING:");
        print(cells);

        int updates;
        do {
            updates = 0;
            for (Cell[] row : cells) {
                for (Cell cell : row) {
                    if (cell.update()) {
                        updates++;
                    }
                }
            }
        } while (updates > 0);

        System.out.println();
        System.out.println("END:");
        print(cells);
    }

    static void connect(Cell[][] cells) {
        int last = cells.length - 1;
        for (int i = 0; i <= last; i++) {
            for (int j = 0; j <= last; j++) {
                Cell cell = cells[i][j];
                if (j > 0) {
                    cell.huntingGround.add(cells[i][j - 1]);
                }
                if (i > 0) {
                    cell.huntingGround.add(cells[i - 1][j]);
                }
                if (j < last) {
                    cell.huntingGround.add(cells[i][j + 1]);
                    cell.exits.add(cells[i][j + 1]);
                }
                if (i < last) {
                    cell.huntingGround.add(cells[i + 1][j]);
                    cell.exits.add(0, cells[i + 1][j]);
                }
            }
        }
    }

    static void print(Cell[][] cells) {
        for (Cell[] row : cells) {
            System.out.print("|");
            for (Cell cell : row) {
                System.out.print(" " + cell + " |");
            }
            System.out.println();
        }
    }
}
