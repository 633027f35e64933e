public class MediumFish extends Fish {
    private int eaten = 0;

    public MediumFish() {
        super("M");
    }

    protected MediumFish(String symbol) {
        super(symbol);
    }

    @Override
    public boolean canEat(Fish other) {
        return other instanceof SmallFish;
    }

    @Override
    public Fish digest() {
        eaten++;
        if (eaten >= 3) {
            return new LargeFish();
        }
        return this;
    }
}
