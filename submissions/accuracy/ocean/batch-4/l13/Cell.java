public class Cell {
    public FishType type;
    public int numEaten;

    public Cell(FishType type) {
        this.type = type;
        numEaten = 0;
    }

    public String toString() {
        if (type == FishType.EMPTY) {
            return "__";
        } else {
            return type.toString();
        }
    }
}
