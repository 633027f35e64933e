public class MediumFish extends Fish {
    @Override
    public boolean canEat(Fish other) {
        return other instanceof SmallFish;
    }

    @Override
    public String getLetter() {
        return "M";
    }

    @Override
    public boolean readyToGrow() {
        return eaten >= 3;
    }
}
