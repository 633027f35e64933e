public abstract class Fish {
    protected static int fishEaten = 0;

    public abstract String getLetter();

    public abstract boolean canEat(Fish other);

    // gives back the fish that should be in the ocean after the meal
    public Fish afterMeal() {
        return this;
    }
}
