public class Shark extends Creature {
    public char icon() {
        return 'L';
    }

    public boolean wouldEat(Creature c) {
        return !(c instanceof Shark);
    }
}
