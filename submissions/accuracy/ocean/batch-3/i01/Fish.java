public class Fish {
    private String symbol;

    public Fish(String symbol) {
        this.symbol = symbol;
    }

    public boolean canEat(Fish other) {
        return false;
    }

    // gives back the fish that this one is after the meal
    public Fish digest() {
        return this;
    }

    @Override
    public String toString() {
        return symbol;
    }
}
