import java.util.Objects;

/** A place in the water. Used as a map key so it never changes. */
public final class Spot {
  final int row;
  final int col;

  Spot(int row, int col) {
    this.row = row;
    this.col = col;
  }

  Spot plus(int dRow, int dCol) {
    return new Spot(row + dRow, col + dCol);
  }

  @Override
  public boolean equals(Object o) {
    if (!(o instanceof Spot)) {
      return false;
    }
    Spot s = (Spot) o;
    return s.row == row && s.col == col;
  }

  @Override
  public int hashCode() {
    return Objects.hash(row, col);
  }
}
