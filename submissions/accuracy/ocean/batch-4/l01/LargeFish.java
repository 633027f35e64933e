public class LargeFish extends Fish {
    @Override
    public boolean canEat(Fish other) {
        return other instanceof MediumFish || other instanceof SmallFish;
    }

    @Override
    public String getLetter() {
        return "L";
    }
}
