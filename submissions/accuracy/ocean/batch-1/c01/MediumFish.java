public class MediumFish extends Fish {

    private static final int MEALS_TO_GROW = 3;
    private static int meals = 0;

    @Override
    public String getSymbol() {
        return "M";
    }

    @Override
    public boolean canEat(Fish other) {
        return other instanceof SmallFish;
    }

    @Override
    public Fish digest() {
        meals++;
        if (meals >= MEALS_TO_GROW) {
            meals = 0;
            return new LargeFish();
        }
        return this;
    }
}
