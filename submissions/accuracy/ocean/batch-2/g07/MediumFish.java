public class MediumFish extends Fish {

    private int meals = 0;

    @Override
    public char getLetter() {
        return 'M';
    }

    @Override
    public boolean likes(Fish other) {
        return other instanceof SmallFish;
    }

    @Override
    public Fish digest() {
        meals++;
        if (meals >= 3) {
            return new LargeFish();
        }
        return this;
    }
}
