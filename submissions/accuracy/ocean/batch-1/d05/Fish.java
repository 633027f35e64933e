public class Fish {
    private int size;
    private int row;
    private int col;
    private int snacks;
    private boolean alive = true;

    public Fish(int size, int row, int col) {
        this.size = size;
        moveTo(row, col);
    }

    public int getSize() {
        return size;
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

    public void moveTo(int row, int col) {
        this.row = row;
        this.col = col;
    }

    public void eat(Fish other) {
        other.alive = false;
        moveTo(other.row, other.col);
        snacks++;
        if (size == 2 && snacks >= 3) {
            size = 3;
            snacks = 0;
        }
    }

    @Override
    public String toString() {
        return size == 3 ? "L" : size == 2 ? "M" : "S";
    }
}
