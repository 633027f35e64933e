import java.util.LinkedHashSet;
import java.util.Set;

public class Reef {

    final Fish[][] spaces;
    final int size;

    public Reef(int size) {
        this.size = size;
        spaces = new Fish[size][size];
    }

    public void fill(int l, int m, int s) {
        // a set throws out the repeats for me
        Set<Integer> picks = new LinkedHashSet<>();
        while (picks.size() < l + m + s) {
            picks.add((int) (Math.random() * size * size));
        }
        int index = 0;
        for (int p : picks) {
            spaces[p / size][p % size] = index < l + m ? new Predator(index < l) : new Fish();
            index++;
        }
    }

    public boolean has(int row, int col) {
        return row > -1 && col > -1 && row < size && col < size;
    }

    @Override
    public String toString() {
        StringBuffer out = new StringBuffer();
        for (int row = 0; row < size; row++) {
            for (int col = 0; col < size; col++) {
                out.append("| ");
                out.append(spaces[row][col] == null ? "__" : spaces[row][col] + " ");
                out.append(" ");
            }
            out.append("|\n");
        }
        return out.toString();
    }
}
