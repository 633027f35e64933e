public class LargeFish extends MediumFish {

    @Override
    public char getLetter() {
        return 'L';
    }

    @Override
    public boolean likes(Fish other) {
        return super.likes(other) || other instanceof MediumFish;
    }

    @Override
    public Fish digest() {
        return this;
    }
}
