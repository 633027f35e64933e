public abstract class Creature {
    protected int depth;
    protected int across;

    public abstract char icon();

    public abstract boolean wouldEat(Creature c);

    protected void afterEating(Sea sea) {
    }

    public boolean act(Sea sea) {
        int[] dDepth = {0, -1, 0, 1};
        int[] dAcross = {-1, 0, 1, 0};
        for (int k = 0; k < 4; k++) {
            Creature c = sea.look(depth + dDepth[k], across + dAcross[k]);
            if (c != null && wouldEat(c)) {
                sea.move(this, c.depth, c.across);
                afterEating(sea);
                return true;
            }
        }
        if (sea.isOpen(depth + 1, across)) {
            sea.move(this, depth + 1, across);
        } else if (sea.isOpen(depth, across + 1)) {
            sea.move(this, depth, across + 1);
        } else {
            return false;
        }
        return true;
    }
}
