public class Fish {
    private char kind;
    private int mealCount;

    public Fish(char kind) {
        this.kind = kind;
    }

    public char getKind() {
        return kind;
    }

    public boolean preysOn(Fish other) {
        switch (kind) {
            case 'L':
                return other.kind != 'L';
            case 'M':
                return other.kind == 'S';
            default:
                return false;
        }
    }

    public void addMeal() {
        mealCount++;
        if (kind == 'M' && mealCount > 2) {
            kind = 'L';
            mealCount = 0;
        }
    }
}
