public class Tuna extends Creature {
    private static final int MEALS_TO_GROW = 3;
    private int stomach;

    Tuna(Sea home) {
        super(home);
    }

    int rank() {
        return 20;
    }

    char icon() {
        return 'M';
    }

    @Override
    protected void digest() {
        if (++stomach >= MEALS_TO_GROW) {
            new Shark(home).settleAt(row, column);
        }
    }
}
