import java.util.Random;

/**
 * Big fish game. Runs rounds until the ocean calms down.
 */
public class BigFishGame {

  private static final char EMPTY = ' ';
  private static final int[][] LOOK = {{0, -1}, {-1, 0}, {0, 1}, {1, 0}};

  public static void main(String[] args) {
    int side = Integer.parseInt(args[3]);
    char[][] water = new char[side][side];
    int[][] meals = new int[side][side];
    for (char[] row : water) {
      java.util.Arrays.fill(row, EMPTY);
    }

    Random gen = new Random();
    String kinds = "LMS";
    for (int k = 0; k < 3; k++) {
      int amount = Integer.parseInt(args[k]);
      for (int f = 0; f < amount; f++) {
        int spot;
        do {
          spot = gen.nextInt(side * side);
        } while (water[spot / side][spot % side] != EMPTY);
        water[spot / side][spot % side] = kinds.charAt(k);
      }
    }

    System.out.println("BEGINNING:");
    System.out.print(asText(water));

    int rounds = 0;
    boolean active = true;
    while (active) {
      active = false;
      boolean[][] done = new boolean[side][side];
      for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
          if (water[y][x] != EMPTY && !done[y][x]) {
            active = takeTurn(water, meals, done, y, x);
          }
        }
      }
      rounds++;
    }

    System.out.println("END:");
    System.out.print(asText(water));
    System.out.println("Rounds played: " + rounds);
  }

  /** Plays one fish. Returns true if it did something. */
  private static boolean takeTurn(char[][] water, int[][] meals, boolean[][] done, int y, int x) {
    int side = water.length;
    char me = water[y][x];
    int count = meals[y][x];
    int newY = -1;
    int newX = -1;

    for (int[] d : LOOK) {
      int ty = y + d[0];
      int tx = x + d[1];
      if (ty < 0 || tx < 0 || ty == side || tx == side) {
        continue;
      }
      // L, M, S happen to be in alphabetical order
      if (water[ty][tx] != EMPTY && water[ty][tx] > me) {
        newY = ty;
        newX = tx;
        count++;
        break;
      }
    }

    if (newY == -1) {
      if (y + 1 < side && water[y + 1][x] == EMPTY) {
        newY = y + 1;
        newX = x;
      } else if (x + 1 < side && water[y][x + 1] == EMPTY) {
        newY = y;
        newX = x + 1;
      } else {
        return false;
      }
    }

    if (me == 'M' && count >= 3) {
      me = 'L';
      count = 0;
    }
    water[y][x] = EMPTY;
    meals[y][x] = 0;
    water[newY][newX] = me;
    meals[newY][newX] = count;
    done[newY][newX] = true;
    return true;
  }

  /** Builds the picture of the ocean. */
  private static String asText(char[][] water) {
    StringBuilder sb = new StringBuilder();
    for (char[] row : water) {
      sb.append("|");
      for (char ch : row) {
        sb.append(" ").append(ch == EMPTY ? '_' : ch).append(" |");
      }
      sb.append("\n");
    }
    return sb.toString();
  }
}
