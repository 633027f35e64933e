/** One space of the ocean, linked to the spaces beside it (null at an edge). */
public class Cell {
    Cell left;
    Cell top;
    Cell right;
    Cell bottom;
    char fish = ' ';
    int snacks;

    boolean isEmpty() {
        return fish == ' ';
    }

    boolean canEat(Cell other) {
        if (other == null) {
            return false;
        }
        switch (other.fish) {
            case 'S':
                return fish != 'S';
            case 'M':
                return fish == 'L';
            default:
                return false;
        }
    }

    void handTo(Cell other) {
        other.fish = fish;
        other.snacks = snacks;
        fish = ' ';
        snacks = 0;
    }

    /** Returns false when the fish had to stay still. */
    boolean update() {
        for (Cell other : new Cell[] { left, top, right, bottom }) {
            if (canEat(other)) {
                snacks++;
                if (fish == 'M' && snacks > 2) {
                    fish = 'L';
                    snacks = 0;
                }
                handTo(other);
                return true;
            }
        }
        for (Cell other : new Cell[] { bottom, right }) {
            if (other != null && other.isEmpty()) {
                handTo(other);
                return true;
            }
        }
        return false;
    }
}
