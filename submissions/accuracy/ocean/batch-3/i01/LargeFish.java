public class LargeFish extends MediumFish {
    public LargeFish() {
        super("L");
    }

    @Override
    public boolean canEat(Fish other) {
        return super.canEat(other) || other instanceof MediumFish;
    }

    @Override
    public Fish digest() {
        return this;
    }
}
