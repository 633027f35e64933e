public enum Species {
    LARGE, MEDIUM, SMALL;

    public boolean isPredator() {
        return this != SMALL;
    }

    public boolean isPrey() {
        return this != LARGE;
    }

    public boolean eats(Species other) {
        return isPredator() && other.isPrey();
    }
}
