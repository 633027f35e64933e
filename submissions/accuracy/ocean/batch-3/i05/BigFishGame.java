import java.util.ArrayList;
import java.util.List;
import java.util.Random;

public class BigFishGame {

    public static void main(String[] args) {
        int side = Integer.parseInt(args[3]);
        Cell[][] cells = new Cell[side][side];
        List<Cell> vacant = new ArrayList<>();
        for (int i = 0; i < side; i++) {
            for (int j = 0; j < side; j++) {
                cells[i][j] = new Cell();
                vacant.add(cells[i][j]);
            }
        }
        wireUp(cells);

        Random rng = new Random();
        char[] kinds = {'L', 'M', 'S'};
        for (int k = 0; k < kinds.length; k++) {
            int amount = Integer.parseInt(args[k]);
            for (int i = 0; i < amount; i++) {
                vacant.remove(rng.nextInt(vacant.size())).setOccupant(new Fish(kinds[k]));
            }
        }

        print("BEGINNING:", cells);
        boolean active;
        do {
            active = false;
            for (Cell[] row : cells) {
                for (Cell cell : row) {
                    active |= cell.update();
                }
            }
        } while (active);
        print("END:", cells);
    }

    private static void wireUp(Cell[][] cells) {
        int last = cells.length - 1;
        for (int i = 0; i <= last; i++) {
            for (int j = 0; j <= last; j++) {
                if (j > 0) {
                    cells[i][j].connect(Direction.LEFT, cells[i][j - 1]);
                }
                if (i > 0) {
                    cells[i][j].connect(Direction.TOP, cells[i - 1][j]);
                }
                if (j < last) {
                    cells[i][j].connect(Direction.RIGHT, cells[i][j + 1]);
                }
                if (i < last) {
                    cells[i][j].connect(Direction.BOTTOM, cells[i + 1][j]);
                }
            }
        }
    }

    private static void print(String heading, Cell[][] cells) {
        System.out.println(heading);
        for (Cell[] row : cells) {
            for (Cell cell : row) {
                System.out.printf("| %s ", cell);
            }
            System.out.println("|");
        }
        System.out.println();
    }
}
