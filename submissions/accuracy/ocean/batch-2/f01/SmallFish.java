public class SmallFish extends Fish {
    @Override
    public String getLetter() {
        return "S";
    }

    @Override
    public boolean canEat(Fish other) {
        return false;
    }
}
