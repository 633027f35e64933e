public class MediumFish extends Fish {
    @Override
    public String getLetter() {
        return "M";
    }

    @Override
    public boolean canEat(Fish other) {
        return other instanceof SmallFish;
    }

    @Override
    public Fish afterMeal() {
        fishEaten++;
        if (fishEaten >= 3) {
            fishEaten = 0;
            return new LargeFish();
        }
        return this;
    }
}
