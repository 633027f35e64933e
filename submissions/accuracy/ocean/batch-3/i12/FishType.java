public enum FishType {
    L(30), M(20), S(10);

    private final int inches;

    FishType(int inches) {
        this.inches = inches;
    }

    public int getInches() {
        return inches;
    }
}
