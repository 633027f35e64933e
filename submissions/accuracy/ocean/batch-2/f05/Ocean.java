import java.awt.Point;
import java.util.*;

public class Ocean {
  private Fish[][] grid;
  private int n;
  private int moves;

  public Ocean(int n) {
    this.n = n;
    grid = new Fish[n][n];
  }

  public void addFish(String type, int howMany) {
    Random gen = new Random();
    int added = 0;
    while (added < howMany) {
      int spot = gen.nextInt(n * n);
      if (grid[spot / n][spot % n] == null) {
        grid[spot / n][spot % n] = new Fish(type);
        added++;
      }
    }
  }

  private Map<String, Point> neighbors(int row, int col) {
    Map<String, Point> result = new HashMap<>();
    if (col > 0) {
      result.put("left", new Point(col - 1, row));
    }
    if (row > 0) {
      result.put("top", new Point(col, row - 1));
    }
    if (col < n - 1) {
      result.put("right", new Point(col + 1, row));
    }
    if (row < n - 1) {
      result.put("bottom", new Point(col, row + 1));
    }
    return result;
  }

  private void relocate(int row, int col, Point to) {
    grid[to.y][to.x] = grid[row][col];
    grid[row][col] = null;
    moves++;
  }

  private boolean isOpen(Point p) {
    return p != null && grid[p.y][p.x] == null;
  }

  private void update(int row, int col) {
    Fish fish = grid[row][col];
    Map<String, Point> near = neighbors(row, col);
    for (Point p : near.values()) {
      if (!isOpen(p) && fish.likes(grid[p.y][p.x])) {
        fish.addMeal();
        fish.setJustAte(true);
        relocate(row, col, p);
        break;
      }
    }
    if (!fish.justAte()) {
      if (isOpen(near.get("bottom"))) {
        relocate(row, col, near.get("bottom"));
      } else if (isOpen(near.get("right"))) {
        relocate(row, col, near.get("right"));
      }
    }
  }

  // one pass over the ocean, returns how many fish moved
  public int tick() {
    moves = 0;
    for (int row = 0; row < n; row++) {
      for (int col = 0; col < n; col++) {
        if (grid[row][col] != null) {
          update(row, col);
        }
      }
    }
    return moves;
  }

  public void display() {
    for (Fish[] row : grid) {
      StringJoiner line = new StringJoiner(" | ", "| ", " |");
      for (Fish f : row) {
        line.add(f == null ? "__" : f.getType());
      }
      System.out.println(line);
    }
  }
}
