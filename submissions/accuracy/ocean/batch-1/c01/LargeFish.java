public class LargeFish extends Fish {

    @Override
    public String getSymbol() {
        return "L";
    }

    @Override
    public boolean canEat(Fish other) {
        return other instanceof MediumFish || other instanceof SmallFish;
    }
}
