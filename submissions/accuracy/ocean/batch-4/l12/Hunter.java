// Medium and large fish. They swim like any other fish but look for food first.
public class Hunter extends Swimmer {
    private int catches;

    public Hunter(char symbol) {
        super(symbol);
    }

    @Override
    public boolean play(Tank tank, int r, int c) {
        int[][] places = {{r, c - 1}, {r - 1, c}, {r, c + 1}, {r + 1, c}};
        for (int[] p : places) {
            Swimmer other = tank.get(p[0], p[1]);
            // L, M, S happens to be alphabetical
            if (other != null && other.symbol > symbol) {
                tank.adjust(other.symbol, -1);
                tank.shift(r, c, p[0], p[1]);
                catches++;
                if (symbol == 'M' && catches == 3) {
                    tank.adjust('M', -1);
                    tank.adjust('L', 1);
                    symbol = 'L';
                    catches = 0;
                }
                return true;
            }
        }
        return super.play(tank, r, c);
    }
}
