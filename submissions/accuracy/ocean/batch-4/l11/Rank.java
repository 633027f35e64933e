public enum Rank {
    L, M, S;

    public boolean outranks(Rank other) {
        return ordinal() < other.ordinal();
    }
}
