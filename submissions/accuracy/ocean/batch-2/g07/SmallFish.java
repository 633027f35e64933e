public class SmallFish extends Fish {

    @Override
    public char getLetter() {
        return 'S';
    }

    @Override
    public boolean likes(Fish other) {
        return false;
    }
}
