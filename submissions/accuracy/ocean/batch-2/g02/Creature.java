/** Immutable: feeding returns a new value. */
final class Creature {

    enum Kind { SMALL, MEDIUM, LARGE }

    private static final int MEALS_TO_GROW = 3;

    final Kind kind;
    private final int meals;

    Creature(Kind kind, int meals) {
        this.kind = kind;
        this.meals = meals;
    }

    boolean outranks(Creature other) {
        return other != null && kind.compareTo(other.kind) > 0;
    }

    Creature fed() {
        if (kind == Kind.MEDIUM && meals + 1 >= MEALS_TO_GROW) {
            return new Creature(Kind.LARGE, 0);
        }
        return new Creature(kind, meals + 1);
    }

    @Override
    public String toString() {
        return kind.name().substring(0, 1);
    }
}
