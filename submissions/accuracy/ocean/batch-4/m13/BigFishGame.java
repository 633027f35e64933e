import java.security.SecureRandom;

public class BigFishGame {

    public static void main(String[] args) {
        int a = Integer.parseInt(args[3]);
        Cell[] cells = new Cell[a * a];
        for (int i = 0; i < cells.length; i++) {
            cells[i] = new Cell();
            if (i % a != 0) {
                cells[i].left = cells[i - 1];
                cells[i - 1].right = cells[i];
            }
            if (i >= a) {
                cells[i].top = cells[i - a];
                cells[i - a].bottom = cells[i];
            }
        }

        // line the fish up first, then mix them
        char[] kinds = { 'L', 'M', 'S' };
        int next = 0;
        for (int k = 0; k < kinds.length; k++) {
            for (int n = 0; n < Integer.parseInt(args[k]); n++) {
                cells[next++].fish = kinds[k];
            }
        }
        SecureRandom mixer = new SecureRandom();
        for (int i = cells.length - 1; i > 0; i--) {
            int j = mixer.nextInt(i + 1);
            char temp = cells[i].fish;
            cells[i].fish = cells[j].fish;
            cells[j].fish = temp;
        }

        System.out.println("BEGINNING:");
        print(cells);

        boolean sawLittleFish;
        boolean somethingHappened;
        do {
            sawLittleFish = false;
            somethingHappened = false;
            for (Cell cell : cells) {
                if (cell.isEmpty()) {
                    continue;
                }
                if (cell.fish != 'L') {
                    sawLittleFish = true;
                }
                if (cell.update()) {
                    somethingHappened = true;
                }
            }
        } while (sawLittleFish && somethingHappened);

        System.out.println("END:");
        print(cells);
    }

    static void print(Cell[] cells) {
        for (Cell cell : cells) {
            System.out.print(cell.isEmpty() ? "| __ " : "| " + cell.fish + " ");
            if (cell.right == null) {
                System.out.println("|");
            }
        }
    }
}
