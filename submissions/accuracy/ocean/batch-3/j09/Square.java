public class Square {

    /** Too big to eat and never empty. */
    static final Square SHORE = new Square();

    static {
        SHORE.size = 100;
    }

    int size;
    int meals;
    Square left;
    Square top;
    Square right;
    Square bottom;

    boolean isWater() {
        return size == 0;
    }

    boolean act() {
        for (Square next : new Square[] {left, top, right, bottom}) {
            if (!next.isWater() && next.size < size) {
                meals++;
                if (size == 2 && meals > 2) {
                    size = 3;
                    meals = 0;
                }
                handOver(next);
                return true;
            }
        }
        Square next = bottom.isWater() ? bottom : right;
        if (next.isWater()) {
            handOver(next);
            return true;
        }
        return false;
    }

    private void handOver(Square next) {
        next.size = size;
        next.meals = meals;
        size = 0;
        meals = 0;
    }

    public String toString() {
        return isWater() ? "__" : "SML".substring(size - 1, size);
    }
}
