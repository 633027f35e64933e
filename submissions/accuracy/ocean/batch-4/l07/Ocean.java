import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;

public class Ocean {
    private final Tile[][] tiles;
    private final int size;

    public Ocean(int size) {
        this.size = size;
        tiles = new Tile[size][size];
        for (int r = 0; r < size; r++) {
            for (int c = 0; c < size; c++) {
                tiles[r][c] = new Tile();
            }
        }
    }

    public void stock(Species species, int amount) {
        int placed = 0;
        while (placed < amount) {
            int pick = ThreadLocalRandom.current().nextInt(size * size);
            Tile tile = tiles[pick / size][pick % size];
            if (tile.isEmpty()) {
                tile.setSpecies(species);
                placed++;
            }
        }
    }

    private Map<Side, Tile> around(int r, int c) {
        Map<Side, Tile> result = new EnumMap<>(Side.class);
        if (c > 0) {
            result.put(Side.LEFT, tiles[r][c - 1]);
        }
        if (r > 0) {
            result.put(Side.TOP, tiles[r - 1][c]);
        }
        if (c < size - 1) {
            result.put(Side.RIGHT, tiles[r][c + 1]);
        }
        if (r < size - 1) {
            result.put(Side.BOTTOM, tiles[r + 1][c]);
        }
        return result;
    }

    /** @return true if at least one fish did something */
    public boolean tick() {
        boolean progress = false;
        for (int r = 0; r < size; r++) {
            for (int c = 0; c < size; c++) {
                Tile current = tiles[r][c];
                if (!current.isEmpty()) {
                    Map<Side, Tile> near = around(r, c);
                    if (hunt(current, near) || drift(current, near.get(Side.BOTTOM))
                            || drift(current, near.get(Side.RIGHT))) {
                        progress = true;
                    }
                }
            }
        }
        return progress;
    }

    private boolean hunt(Tile current, Map<Side, Tile> near) {
        for (Tile t : near.values()) {
            if (!t.isEmpty() && current.getSpecies().eats(t.getSpecies())) {
                current.moveInto(t);
                t.recordMeal();
                return true;
            }
        }
        return false;
    }

    private boolean drift(Tile current, Tile target) {
        if (target == null || !target.isEmpty()) {
            return false;
        }
        current.moveInto(target);
        return true;
    }

    public void print() {
        for (Tile[] row : tiles) {
            StringBuilder sb = new StringBuilder("|");
            for (Tile t : row) {
                sb.append(' ').append(t.label()).append(" |");
            }
            System.out.println(sb);
        }
    }
}
