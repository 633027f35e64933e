import java.util.HashMap;
import java.util.Random;

public class Tank {
    private Swimmer[][] slots;
    private HashMap<Character, Integer> census = new HashMap<>();
    private Random random = new Random();

    public Tank(int side) {
        slots = new Swimmer[side][side];
    }

    public void add(Swimmer s) {
        int r = random.nextInt(slots.length);
        int c = random.nextInt(slots.length);
        while (!isOpen(r, c)) {
            r = random.nextInt(slots.length);
            c = random.nextInt(slots.length);
        }
        slots[r][c] = s;
        adjust(s.symbol, 1);
    }

    public void adjust(char symbol, int by) {
        census.put(symbol, census.getOrDefault(symbol, 0) + by);
    }

    public boolean onlyLarge() {
        return census.get('M') + census.get('S') == 0;
    }

    private boolean exists(int r, int c) {
        return r >= 0 && r < slots.length && c >= 0 && c < slots.length;
    }

    public Swimmer get(int r, int c) {
        return exists(r, c) ? slots[r][c] : null;
    }

    public boolean isOpen(int r, int c) {
        return exists(r, c) && slots[r][c] == null;
    }

    public void shift(int r, int c, int newR, int newC) {
        slots[newR][newC] = slots[r][c];
        slots[r][c] = null;
    }

    public void draw() {
        for (Swimmer[] row : slots) {
            String out = "|";
            for (Swimmer s : row) {
                out += s == null ? " __ |" : " " + s.symbol + " |";
            }
            System.out.println(out);
        }
    }
}
