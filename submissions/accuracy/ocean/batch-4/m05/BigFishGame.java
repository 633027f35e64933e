import java.util.Random;

public class BigFishGame {

  static class Fish {
    int rank; // 1 S, 2 M, 3 L
    int meals;
    int lastRound;

    Fish(int rank) {
      this.rank = rank;
    }
  }

  static Fish[][] water;
  static int round = 0;

  public static void main(String[] args) {
    int dim = Integer.parseInt(args[3]);
    water = new Fish[dim][dim];
    Random random = new Random();
    for (int arg = 0; arg < 3; arg++) {
      for (int n = Integer.parseInt(args[arg]); n > 0; n--) {
        int y;
        int x;
        do {
          y = random.nextInt(dim);
          x = random.nextInt(dim);
        } while (water[y][x] != null);
        water[y][x] = new Fish(3 - arg);
      }
    }
    draw("BEGINNING:");

    while (true) {
      round++;
      boolean calm = true;
      for (int y = 0; y < dim; y++) {
        for (int x = 0; x < dim; x++) {
          Fish f = water[y][x];
          if (f != null && f.lastRound < round) {
            f.lastRound = round;
            if (hunt(y, x) || swim(y, x)) {
              calm = false;
            }
          }
        }
      }
      if (calm) {
        break;
      }
    }
    draw("END:");
    System.out.println("Finished after " + round + " rounds.");
  }

  static boolean hunt(int y, int x) {
    try {
      if (bite(y, x, y, x - 1)) {
        return true;
      }
    } catch (ArrayIndexOutOfBoundsException e) {
      // edge
    }
    try {
      if (bite(y, x, y - 1, x)) {
        return true;
      }
    } catch (ArrayIndexOutOfBoundsException e) {
      // edge
    }
    try {
      return bite(y, x, y, x + 1) || bite(y, x, y + 1, x);
    } catch (ArrayIndexOutOfBoundsException e) {
      return false;
    }
  }

  static boolean bite(int y, int x, int y2, int x2) {
    Fish me = water[y][x];
    Fish other = water[y2][x2];
    if (other == null || other.rank >= me.rank) {
      return false;
    }
    me.meals++;
    if (me.rank == 2 && me.meals == 3) {
      me.rank = 3;
      me.meals = 0;
    }
    water[y2][x2] = me;
    water[y][x] = null;
    return true;
  }

  static boolean swim(int y, int x) {
    return slide(y, x, y + 1, x) || slide(y, x, y, x + 1);
  }

  static boolean slide(int y, int x, int y2, int x2) {
    try {
      if (water[y2][x2] != null) {
        return false;
      }
    } catch (ArrayIndexOutOfBoundsException e) {
      return false;
    }
    water[y2][x2] = water[y][x];
    water[y][x] = null;
    return true;
  }

  static void draw(String heading) {
    String[] names = {"", "S", "M", "L"};
    System.out.println(heading);
    for (Fish[] line : water) {
      for (Fish f : line) {
        System.out.printf("| %-2s ", f == null ? "__" : names[f.rank]);
      }
      System.out.println("|");
    }
  }
}
