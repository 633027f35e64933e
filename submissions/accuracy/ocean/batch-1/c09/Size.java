public enum Size {
    S(1),
    M(10),
    L(100);

    private final int pounds;

    Size(int pounds) {
        this.pounds = pounds;
    }

    public boolean outweighs(Size other) {
        return this.pounds > other.pounds;
    }
}
