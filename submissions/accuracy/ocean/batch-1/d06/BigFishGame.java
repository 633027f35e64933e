import java.util.ArrayList;

public class BigFishGame {

  enum Size { S, M, L }

  static class Swimmer {
    Size size;
    int left = 3; // meals left until it grows

    Swimmer(Size size) {
      this.size = size;
    }
  }

  static Swimmer[][] water;
  static ArrayList<int[]> free = new ArrayList<>();

  public static void main(String[] args) {
    if (args.length != 4) {
      System.out.println("Usage: java BigFishGame X Y Z A");
      return;
    }
    int n = Integer.valueOf(args[3]);
    water = new Swimmer[n][n];
    for (int k = 0; k < n * n; k++) {
      free.add(new int[] {k / n, k % n});
    }

    try {
      spawn(Size.L, Integer.valueOf(args[0]));
      spawn(Size.M, Integer.valueOf(args[1]));
      spawn(Size.S, Integer.valueOf(args[2]));
    } catch (IndexOutOfBoundsException e) {
      System.out.println("That many fish don't fit.");
      return;
    }

    System.out.println("BEGINNING:");
    print(0);
    int rounds = simulate();
    System.out.println("END:");
    print(0);
    System.out.println("(took " + rounds + " rounds)");
  }

  static void spawn(Size size, int howMany) {
    if (howMany <= 0) {
      return;
    }
    int[] p = free.remove((int) (Math.random() * free.size()));
    water[p[0]][p[1]] = new Swimmer(size);
    spawn(size, howMany - 1);
  }

  // base cases: everybody is big, or everybody is stuck
  static int simulate() {
    if (onlyBig() || sweep(0) == 0) {
      return 0;
    }
    return 1 + simulate();
  }

  static int sweep(int r) {
    if (r == water.length) {
      return 0;
    }
    int moves = sweepRow(r, 0);
    return moves + sweep(r + 1);
  }

  static int sweepRow(int r, int c) {
    if (c == water.length) {
      return 0;
    }
    int moves = water[r][c] != null && attempt(r, c, 0) ? 1 : 0;
    return moves + sweepRow(r, c + 1);
  }

  // options 0-3 are bites, 4 and 5 are swims
  static boolean attempt(int r, int c, int option) {
    int r2 = r;
    int c2 = c;
    switch (option) {
      case 0:
        c2--;
        break;
      case 1:
        r2--;
        break;
      case 2:
      case 5:
        c2++;
        break;
      case 3:
      case 4:
        r2++;
        break;
      default:
        return false;
    }

    Swimmer me = water[r][c];
    Swimmer there;
    try {
      there = water[r2][c2];
    } catch (ArrayIndexOutOfBoundsException e) {
      return attempt(r, c, option + 1);
    }

    boolean bite = option < 4 && there != null && me.size.compareTo(there.size) > 0;
    boolean swim = option >= 4 && there == null;
    if (!bite && !swim) {
      return attempt(r, c, option + 1);
    }
    if (bite && --me.left == 0) {
      me = new Swimmer(Size.L);
    }
    water[r2][c2] = me;
    water[r][c] = null;
    return true;
  }

  static boolean onlyBig() {
    for (Swimmer[] row : water) {
      for (Swimmer s : row) {
        if (s != null && s.size != Size.L) {
          return false;
        }
      }
    }
    return true;
  }

  static void print(int r) {
    if (r < water.length) {
      String line = "|";
      for (Swimmer s : water[r]) {
        line += s == null ? " __ |" : " " + s.size + " |";
      }
      System.out.println(line);
      print(r + 1);
    }
  }
}
