/** A basic fish. The small ones are just this class. */
public class Fish {

    protected boolean rested = true;

    public boolean preysOn(Fish other) {
        return false;
    }

    @Override
    public String toString() {
        return "S";
    }
}
