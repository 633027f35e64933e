import java.util.ArrayList;
import java.util.Collections;

/*
 * The ocean is one long list. Spot number = row * width + column.
 */
public class BigFishGame {

  static class Fish {
    int size; // 1, 2 or 3
    int snacks;
    int lastRound;

    Fish(int size) {
      this.size = size;
    }
  }

  private final ArrayList<Fish> spots = new ArrayList<>();
  private final int width;

  BigFishGame(int large, int medium, int small, int width) {
    this.width = width;
    int[] wanted = {0, small, medium, large};
    for (int size = 1; size <= 3; size++) {
      for (int k = 0; k < wanted[size]; k++) {
        spots.add(new Fish(size));
      }
    }
    while (spots.size() < width * width) {
      spots.add(null);
    }
    Collections.shuffle(spots);
  }

  boolean smaller(int spot, Fish than) {
    return spots.get(spot) != null && spots.get(spot).size < than.size;
  }

  boolean open(int spot) {
    return spot < spots.size() && spots.get(spot) == null;
  }

  int findFood(int spot) {
    Fish f = spots.get(spot);
    if (spot % width != 0 && smaller(spot - 1, f)) {
      return spot - 1;
    }
    if (spot >= width && smaller(spot - width, f)) {
      return spot - width;
    }
    if (spot % width != width - 1 && smaller(spot + 1, f)) {
      return spot + 1;
    }
    if (spot + width < spots.size() && smaller(spot + width, f)) {
      return spot + width;
    }
    return -1;
  }

  int findWater(int spot) {
    if (open(spot + width)) {
      return spot + width;
    }
    if (open(spot + 1)) {
      return spot + 1;
    }
    return -1;
  }

  boolean playRound(int round) {
    boolean action = false;
    for (int spot = 0; spot < spots.size(); spot++) {
      Fish f = spots.get(spot);
      if (f == null || f.lastRound == round) {
        continue;
      }
      f.lastRound = round;
      int next = findFood(spot);
      if (next == -1) {
        next = findWater(spot);
      } else {
        f.snacks++;
        if (f.size == 2 && f.snacks >= 3) {
          f.size = 3;
          f.snacks = 0;
        }
      }
      if (next != -1) {
        spots.set(next, f);
        spots.set(spot, null);
        action = true;
      }
    }
    return action;
  }

  void draw() {
    for (int spot = 0; spot < spots.size(); spot++) {
      Fish f = spots.get(spot);
      String text = f == null ? "__" : "" + " SML".charAt(f.size);
      System.out.printf("| %-2s ", text);
      if ((spot + 1) % width == 0) {
        System.out.println("|");
      }
    }
  }

  public static void main(String[] args) {
    BigFishGame game = new BigFishGame(Integer.parseInt(args[0]), Integer.parseInt(args[1]),
        Integer.parseInt(args[2]), Integer.parseInt(args[3]));
    System.out.println("BEGINNING:");
    game.draw();
    int round = 1;
    while (game.playRound(round)) {
      round++;
    }
    System.out.println();
    System.out.println("END:");
    game.draw();
    System.out.println("(" + round + " rounds)");
  }
}
