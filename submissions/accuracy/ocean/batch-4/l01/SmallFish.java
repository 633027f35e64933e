public class SmallFish extends Fish {
    @Override
    public boolean canEat(Fish other) {
        return false;
    }

    @Override
    public String getLetter() {
        return "S";
    }
}
