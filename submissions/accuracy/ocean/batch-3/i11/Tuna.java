public class Tuna extends Creature {
    private int hunger = 3;

    public char icon() {
        return 'M';
    }

    public boolean wouldEat(Creature c) {
        return c instanceof Minnow;
    }

    protected void afterEating(Sea sea) {
        hunger--;
        if (hunger == 0) {
            sea.put(new Shark(), depth, across);
        }
    }
}
