public class Minnow extends Creature {
    public char icon() {
        return 'S';
    }

    public boolean wouldEat(Creature c) {
        return false;
    }
}
