// Every state a square can be in. A medium fish has one state per meal it has had.
public enum Stage {
    WATER("__", 0),
    SMALL("S", 1),
    MEDIUM("M", 2),
    MEDIUM_FED_ONCE("M", 2),
    MEDIUM_FED_TWICE("M", 2),
    LARGE("L", 3);

    public final String label;
    private final int rank;

    Stage(String label, int rank) {
        this.label = label;
        this.rank = rank;
    }

    public boolean eats(Stage other) {
        return other != WATER && rank > other.rank;
    }

    public Stage afterMeal() {
        if (this == LARGE) {
            return LARGE;
        }
        return values()[ordinal() + 1];
    }
}
