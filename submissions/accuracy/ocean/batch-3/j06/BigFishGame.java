// I tried to use recursion wherever I could, for practice.
public class BigFishGame {

  static final String ORDER = " SML";
  static final int[] DR = {0, -1, 0, 1};
  static final int[] DC = {-1, 0, 1, 0};

  // cell[r][c][0] = size, [1] = meals, [2] = last round it played in
  static int[][][] cell;
  static int dim;

  public static void main(String[] args) {
    int big = Integer.parseInt(args[0]);
    int mid = Integer.parseInt(args[1]);
    int tiny = Integer.parseInt(args[2]);
    dim = Integer.parseInt(args[3]);
    cell = new int[dim][dim][3];

    for (int r = 0; r < dim; r++) {
      for (int c = 0; c < dim; c++) {
        // draw one of the spots that are left, like pulling from a hat
        int draw = (int) (Math.random() * (dim * dim - r * dim - c));
        if (draw < big) {
          cell[r][c][0] = 3;
          big--;
        } else if (draw < big + mid) {
          cell[r][c][0] = 2;
          mid--;
        } else if (draw < big + mid + tiny) {
          cell[r][c][0] = 1;
          tiny--;
        }
      }
    }

    System.out.println("BEGINNING:");
    printFrom(0);
    int rounds = simulate(1);
    System.out.println("END:");
    printFrom(0);
    System.out.println("(took " + rounds + " rounds)");
  }

  static int simulate(int round) {
    if (!foodLeft(0)) {
      return round - 1;
    }
    if (doRows(0, round) == 0) {
      return round;
    }
    return simulate(round + 1);
  }

  static boolean foodLeft(int r) {
    if (r == dim) {
      return false;
    }
    for (int[] f : cell[r]) {
      if (f[0] == 1 || f[0] == 2) {
        return true;
      }
    }
    return foodLeft(r + 1);
  }

  static int doRows(int r, int round) {
    if (r == dim) {
      return 0;
    }
    int here = doCols(r, 0, round);
    return here + doRows(r + 1, round);
  }

  static int doCols(int r, int c, int round) {
    if (c == dim) {
      return 0;
    }
    int here = 0;
    int[] f = cell[r][c];
    if (f[0] != 0 && f[2] != round) {
      f[2] = round;
      if (eat(r, c, 0) || drift(r, c, 3)) {
        here = 1;
      }
    }
    return here + doCols(r, c + 1, round);
  }

  static int sizeAt(int r, int c) {
    if (Math.min(r, c) < 0 || Math.max(r, c) >= dim) {
      return -1;
    }
    return cell[r][c][0];
  }

  static boolean eat(int r, int c, int d) {
    if (d == 4) {
      return false;
    }
    int[] f = cell[r][c];
    int other = sizeAt(r + DR[d], c + DC[d]);
    if (other < 1 || other >= f[0]) {
      return eat(r, c, d + 1);
    }
    f[1]++;
    if (f[0] == 2 && f[1] == 3) {
      f[0] = 3;
      f[1] = 0;
    }
    step(r, c, d);
    return true;
  }

  // direction 3 is down and 2 is right, so count backwards
  static boolean drift(int r, int c, int d) {
    if (d < 2) {
      return false;
    }
    if (sizeAt(r + DR[d], c + DC[d]) != 0) {
      return drift(r, c, d - 1);
    }
    step(r, c, d);
    return true;
  }

  static void step(int r, int c, int d) {
    cell[r + DR[d]][c + DC[d]] = cell[r][c];
    cell[r][c] = new int[3];
  }

  static void printFrom(int r) {
    if (r < dim) {
      System.out.println(rowText(r, 0));
      printFrom(r + 1);
    }
  }

  static String rowText(int r, int c) {
    if (c == dim) {
      return "|";
    }
    int s = cell[r][c][0];
    return "| " + (s == 0 ? "__" : ORDER.charAt(s) + " ") + " " + rowText(r, c + 1);
  }
}
