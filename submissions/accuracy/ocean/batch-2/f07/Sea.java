import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

public class Sea {
    private final List<List<Creature>> rows = new ArrayList<>();

    Sea(int size) {
        for (int i = 0; i < size; i++) {
            rows.add(new ArrayList<>(Collections.nCopies(size, null)));
        }
    }

    private boolean contains(int r, int c) {
        return 0 <= r && r < rows.size() && 0 <= c && c < rows.size();
    }

    Creature get(int r, int c) {
        return contains(r, c) ? rows.get(r).get(c) : null;
    }

    void set(int r, int c, Creature who) {
        rows.get(r).set(c, who);
    }

    boolean isWater(int r, int c) {
        return contains(r, c) && get(r, c) == null;
    }

    void release(Creature who) {
        int r = -1;
        int c = -1;
        while (!isWater(r, c)) {
            r = (int) Math.floor(Math.random() * rows.size());
            c = (int) Math.floor(Math.random() * rows.size());
        }
        who.settleAt(r, c);
    }

    String picture() {
        String text = "";
        for (List<Creature> row : rows) {
            for (Creature who : row) {
                text += who == null ? "| __ " : "| " + who.icon() + " ";
            }
            text += "|\n";
        }
        return text;
    }
}
