public abstract class Fish {
    protected int eaten = 0;

    public abstract boolean canEat(Fish other);

    public abstract String getLetter();

    public void swallow() {
        eaten++;
    }

    public boolean readyToGrow() {
        return false;
    }
}
