public class Fish implements Comparable<Fish> {
    public static final int SMALL = 0;
    public static final int MEDIUM = 1;
    public static final int LARGE = 2;

    private int weight;
    private int row;
    private int col;
    private int swallowed;
    private boolean alive = true;

    public Fish(int weight, int row, int col) {
        this.weight = weight;
        goTo(row, col);
    }

    public int getWeight() {
        return weight;
    }

    public int getRow() {
        return row;
    }

    public int getCol() {
        return col;
    }

    public boolean isAlive() {
        return alive;
    }

    public void goTo(int row, int col) {
        this.row = row;
        this.col = col;
    }

    public void swallow(Fish prey) {
        prey.alive = false;
        goTo(prey.row, prey.col);
        swallowed++;
        if (weight == MEDIUM && swallowed >= 3) {
            weight = LARGE;
            swallowed = 0;
        }
    }

    @Override
    public int compareTo(Fish other) {
        if (row != other.row) {
            return row - other.row;
        }
        return col - other.col;
    }

    @Override
    public String toString() {
        return "SML".substring(weight, weight + 1);
    }
}
