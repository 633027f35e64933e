public class Move {

    public final int toRow;
    public final int toCol;

    public Move(int toRow, int toCol) {
        this.toRow = toRow;
        this.toCol = toCol;
    }
}
