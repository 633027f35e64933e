/** A fish with a mouth big enough to eat. */
public class Predator extends Fish {

    private boolean large;
    private int catches;

    public Predator(boolean large) {
        this.large = large;
    }

    @Override
    public boolean preysOn(Fish other) {
        if (other == null) {
            return false;
        }
        if (other instanceof Predator) {
            return !((Predator) other).large;
        }
        return true;
    }

    public void recordCatch() {
        if (++catches == 3) {
            large = true;
            catches = 0;
        }
    }

    @Override
    public String toString() {
        return large ? "L" : "M";
    }
}
