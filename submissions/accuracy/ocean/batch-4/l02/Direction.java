public enum Direction {
    LEFT(0, -1),
    TOP(-1, 0),
    RIGHT(0, 1),
    BOTTOM(1, 0);

    public final int rowChange;
    public final int colChange;

    Direction(int rowChange, int colChange) {
        this.rowChange = rowChange;
        this.colChange = colChange;
    }
}
