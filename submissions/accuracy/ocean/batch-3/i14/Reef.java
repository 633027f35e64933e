import java.util.*;

public class Reef {
    private Tile[][] tiles;
    private List<Tile> readingOrder = new ArrayList<>();

    public Reef(int size, String letters) {
        tiles = new Tile[size][size];
        for (int r = 0; r < size; r++) {
            for (int c = 0; c < size; c++) {
                tiles[r][c] = new Tile(r, c);
                readingOrder.add(tiles[r][c]);
            }
        }
        Set<Integer> chosen = new LinkedHashSet<>();
        Random dice = new Random();
        while (chosen.size() < letters.length()) {
            chosen.add(dice.nextInt(size * size));
        }
        int next = 0;
        for (int index : chosen) {
            readingOrder.get(index).fish = new Fish(letters.charAt(next++));
        }
    }

    private List<Tile> touching(Tile t) {
        List<Tile> list = new ArrayList<>();
        if (t.c > 0) {
            list.add(tiles[t.r][t.c - 1]);
        }
        if (t.r > 0) {
            list.add(tiles[t.r - 1][t.c]);
        }
        try {
            list.add(tiles[t.r][t.c + 1]);
            list.add(tiles[t.r + 1][t.c]);
        } catch (ArrayIndexOutOfBoundsException e) {
            // edge of the reef
        }
        return list;
    }

    private Tile decide(Tile t) {
        for (Tile other : touching(t)) {
            if (t.fish.tryToEat(other.fish)) {
                return other;
            }
        }
        if (t.r + 1 < tiles.length && tiles[t.r + 1][t.c].fish == null) {
            return tiles[t.r + 1][t.c];
        }
        if (t.c + 1 < tiles.length && tiles[t.r][t.c + 1].fish == null) {
            return tiles[t.r][t.c + 1];
        }
        return null;
    }

    public boolean tick() {
        List<Fish> movers = new ArrayList<>();
        for (Tile t : readingOrder) {
            if (t.fish != null && !t.fish.isTired()) {
                Tile target = decide(t);
                if (target != null) {
                    t.fish.setTired(true);
                    movers.add(t.fish);
                    t.sendFishTo(target);
                }
            }
        }
        movers.forEach(f -> f.setTired(false));
        return !movers.isEmpty();
    }

    public void print() {
        for (Tile t : readingOrder) {
            System.out.print(t.fish == null ? "| __ " : "| " + t.fish.getLetter() + " ");
            if (t.c == tiles.length - 1) {
                System.out.println("|");
            }
        }
    }
}
