public class Fish {
    private char type;
    private int meals;

    public Fish(char type) {
        this.type = type;
        this.meals = 0;
    }

    public char getType() {
        return type;
    }

    public boolean wants(Fish other) {
        if (other == null) {
            return false;
        }
        if (type == 'L') {
            return other.type != 'L';
        }
        return type == 'M' && other.type == 'S';
    }

    public void swallow() {
        meals++;
        if (type == 'M' && meals == 3) {
            type = 'L';
            meals = 0;
        }
    }
}
