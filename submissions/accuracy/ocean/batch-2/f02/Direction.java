public enum Direction {
    WEST(0, -1), NORTH(-1, 0), EAST(0, 1), SOUTH(1, 0);

    final int dRow;
    final int dCol;

    Direction(int dRow, int dCol) {
        this.dRow = dRow;
        this.dCol = dCol;
    }
}
