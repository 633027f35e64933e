import java.util.Objects;

/** A row and column pair, used as the key of the ocean map. */
public class Spot {
    final int row;
    final int col;

    Spot(int row, int col) {
        this.row = row;
        this.col = col;
    }

    Spot step(Direction d) {
        return new Spot(row + d.dRow, col + d.dCol);
    }

    @Override
    public boolean equals(Object o) {
        if (!(o instanceof Spot)) {
            return false;
        }
        Spot other = (Spot) o;
        return row == other.row && col == other.col;
    }

    @Override
    public int hashCode() {
        return Objects.hash(row, col);
    }
}
