/**
 * Parent class of the three kinds of fish.
 */
public abstract class Fish {

    public abstract String getSymbol();

    public abstract boolean canEat(Fish other);

    /**
     * Called after a meal.
     * @return the fish that should be put back in the ocean
     */
    public Fish digest() {
        return this;
    }
}
