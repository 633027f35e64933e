public class Swimmer {
    protected char symbol;
    protected int lastRound = -1;

    public Swimmer(char symbol) {
        this.symbol = symbol;
    }

    public boolean play(Tank tank, int r, int c) {
        if (tank.isOpen(r + 1, c)) {
            tank.shift(r, c, r + 1, c);
            return true;
        }
        if (tank.isOpen(r, c + 1)) {
            tank.shift(r, c, r, c + 1);
            return true;
        }
        return false;
    }
}
