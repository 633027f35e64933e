import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

public class BigFishGame {

  static class Fish {
    String tag;
    int dinners;

    Fish(String tag) {
      this.tag = tag;
    }
  }

  static final Map<String, List<String>> MENU = Map.of(
      "L", List.of("M", "S"),
      "M", List.of("S"),
      "S", List.of());

  // squares are numbered 0, 1, 2 ... like reading a page
  private final Map<Integer, Fish> board = new HashMap<>();
  private final int n;

  BigFishGame(int n) {
    this.n = n;
  }

  void scatter(String tag, int count) {
    Random random = new Random();
    int goal = board.size() + count;
    while (board.size() < goal) {
      board.putIfAbsent(random.nextInt(n * n), new Fish(tag));
    }
  }

  boolean go(int square) {
    Fish fish = board.get(square);
    int[] nextTo = {square - 1, square - n, square + 1, square + n};
    for (int key : nextTo) {
      if (board.containsKey(key) && MENU.get(fish.tag).contains(board.get(key).tag)) {
        board.put(key, board.remove(square));
        fish.dinners++;
        if (fish.tag.equals("M") && fish.dinners >= 3) {
          fish.tag = "L";
          fish.dinners = 0;
        }
        return true;
      }
    }
    if (square + n < n * n && !board.containsKey(square + n)) {
      board.put(square + n, board.remove(square));
      return true;
    }
    if (square % n != n - 1 && !board.containsKey(square + 1)) {
      board.put(square + 1, board.remove(square));
      return true;
    }
    return false;
  }

  void run() {
    boolean again = true;
    while (again) {
      again = false;
      for (int square = 0; square < n * n; square++) {
        if (board.containsKey(square)) {
          again = go(square);
        }
      }
    }
  }

  void dump() {
    for (int square = 0; square < n * n; square++) {
      System.out.print("| " + board.getOrDefault(square, new Fish("__")).tag + " ");
      if (square % n == n - 1) {
        System.out.println("|");
      }
    }
  }

  public static void main(String[] args) {
    BigFishGame g = new BigFishGame(Integer.valueOf(args[3]));
    g.scatter("L", Integer.valueOf(args[0]));
    g.scatter("M", Integer.valueOf(args[1]));
    g.scatter("S", Integer.valueOf(args[2]));
    System.out.println("BEGINNING:");
    g.dump();
    g.run();
    System.out.println("END:");
    g.dump();
    System.out.println(g.board.size() + " fish survived");
  }
}
