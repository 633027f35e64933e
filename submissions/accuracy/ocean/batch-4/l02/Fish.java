public class Fish {
    private static final String ORDER = "SML";

    private int level;
    private int meals;

    public Fish(char letter) {
        level = ORDER.indexOf(letter);
    }

    public boolean biggerThan(Fish other) {
        return level > other.level;
    }

    public void feed() {
        meals++;
        if (level == 1 && meals == 3) {
            level = 2;
            meals = 0;
        }
    }

    @Override
    public String toString() {
        return ORDER.substring(level, level + 1);
    }
}
