public enum FishType {
    LARGE, MEDIUM, SMALL;

    public boolean preysOn(FishType t) {
        if (this == LARGE) {
            return t != LARGE;
        }
        return this == MEDIUM && t == SMALL;
    }

    public String abbreviation() {
        return name().substring(0, 1);
    }
}
