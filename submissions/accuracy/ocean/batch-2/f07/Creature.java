/**
 * Anything that lives in the sea. A creature remembers where it is.
 */
public abstract class Creature {
    protected final Sea home;
    protected int row;
    protected int column;

    protected Creature(Sea home) {
        this.home = home;
    }

    abstract int rank();

    abstract char icon();

    protected void digest() {
        // only some creatures care
    }

    void settleAt(int newRow, int newColumn) {
        row = newRow;
        column = newColumn;
        home.set(row, column, this);
    }

    private void travel(int down, int across) {
        home.set(row, column, null);
        settleAt(row + down, column + across);
    }

    private boolean bite(int down, int across) {
        Creature target = home.get(row + down, column + across);
        if (target == null || target.rank() >= rank()) {
            return false;
        }
        travel(down, across);
        digest();
        return true;
    }

    /**
     * @return true if the creature did something
     */
    boolean live() {
        if (bite(0, -1) || bite(-1, 0) || bite(0, 1) || bite(1, 0)) {
            return true;
        }
        if (home.isWater(row + 1, column)) {
            travel(1, 0);
            return true;
        }
        if (home.isWater(row, column + 1)) {
            travel(0, 1);
            return true;
        }
        return false;
    }
}
