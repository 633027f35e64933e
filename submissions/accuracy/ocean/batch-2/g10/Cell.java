public class Cell {
    public static final int EMPTY = 0;
    public static final int SMALL = 1;
    public static final int MEDIUM = 2;
    public static final int LARGE = 3;

    private int type = EMPTY;
    private int numEaten = 0;

    public int getType() {
        return type;
    }

    public void setType(int type) {
        this.type = type;
    }

    public boolean isEmpty() {
        return type == EMPTY;
    }

    public void addMeal() {
        numEaten += 1;
        if (type == MEDIUM && numEaten > 2) {
            type = LARGE;
            numEaten = 0;
        }
    }

    public void transferTo(Cell other) {
        other.type = this.type;
        other.numEaten = this.numEaten;
        this.type = EMPTY;
        this.numEaten = 0;
    }

    public String toString() {
        String[] names = {"__", "S", "M", "L"};
        return names[type];
    }
}
