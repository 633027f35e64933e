public class Fish {
    enum Size { S, M, L }

    Size size;
    int lastRound = 0;
    private int meals = 0;

    Fish(Size size) {
        this.size = size;
    }

    boolean biggerThan(Fish other) {
        return size.compareTo(other.size) > 0;
    }

    void feed() {
        meals++;
        if (size == Size.M && meals == 3) {
            size = Size.L;
            meals = 0;
        }
    }
}
