public class SmallFish extends Fish {

    @Override
    public String getSymbol() {
        return "S";
    }

    @Override
    public boolean canEat(Fish other) {
        return false;
    }
}
