import java.util.List;
import java.util.Objects;

// used as the key of the HashMap so it needs equals and hashCode
public class Spot {
  final int row;
  final int col;

  public Spot(int row, int col) {
    this.row = row;
    this.col = col;
  }

  public List<Spot> huntingSpots() {
    return List.of(
        new Spot(row, col - 1),
        new Spot(row - 1, col),
        new Spot(row, col + 1),
        new Spot(row + 1, col));
  }

  public List<Spot> swimmingSpots() {
    return List.of(new Spot(row + 1, col), new Spot(row, col + 1));
  }

  @Override
  public boolean equals(Object o) {
    if (!(o instanceof Spot)) {
      return false;
    }
    Spot s = (Spot) o;
    return row == s.row && col == s.col;
  }

  @Override
  public int hashCode() {
    return Objects.hash(row, col);
  }
}
