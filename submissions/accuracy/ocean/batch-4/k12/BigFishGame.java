import java.util.Random;

public class BigFishGame {

  private static String[][] ocean;
  private static int[][] fishEaten;
  private static int n;

  public static void main(String[] args) {
    n = Integer.parseInt(args[3]);
    ocean = new String[n][n];
    fishEaten = new int[n][n];
    for (int row = 0; row < n; row++) {
      for (int col = 0; col < n; col++) {
        ocean[row][col] = "__";
      }
    }

    String[] kinds = {"L", "M", "S"};
    Random random = new Random();
    for (int k = 0; k < 3; k++) {
      int left = Integer.parseInt(args[k]);
      while (left > 0) {
        int row = random.nextInt(n);
        int col = random.nextInt(n);
        if (ocean[row][col].equals("__")) {
          ocean[row][col] = kinds[k];
          left--;
        }
      }
    }

    printOcean("BEGINNING:");

    boolean changed = true;
    while (changed) {
      changed = false;
      for (int row = 0; row < n; row++) {
        for (int col = 0; col < n; col++) {
          if (!ocean[row][col].equals("__")) {
            if (hunt(row, col)) {
              changed = true;
            } else {
              changed = wander(row, col);
            }
          }
        }
      }
    }

    printOcean("END:");
  }

  // returns true if the fish got something
  private static boolean hunt(int row, int col) {
    int mine = weight(row, col);
    if (weight(row, col - 1) < mine) {
      fishEaten[row][col]++;
      move(row, col, row, col - 1);
      return true;
    }
    if (weight(row - 1, col) < mine) {
      fishEaten[row][col]++;
      move(row, col, row - 1, col);
      return true;
    }
    if (weight(row, col + 1) < mine) {
      fishEaten[row][col]++;
      move(row, col, row, col + 1);
      return true;
    }
    if (weight(row + 1, col) < mine) {
      fishEaten[row][col]++;
      move(row, col, row + 1, col);
      return true;
    }
    return false;
  }

  // returns true if the fish went somewhere
  private static boolean wander(int row, int col) {
    if (row != n - 1 && ocean[row + 1][col].equals("__")) {
      move(row, col, row + 1, col);
      return true;
    }
    if (col != n - 1 && ocean[row][col + 1].equals("__")) {
      move(row, col, row, col + 1);
      return true;
    }
    return false;
  }

  // 99 means there is no fish there
  private static int weight(int row, int col) {
    try {
      if (ocean[row][col].equals("S")) {
        return 1;
      } else if (ocean[row][col].equals("M")) {
        return 2;
      } else if (ocean[row][col].equals("L")) {
        return 3;
      }
    } catch (ArrayIndexOutOfBoundsException e) {
      return 99;
    }
    return 99;
  }

  private static void move(int row, int col, int toRow, int toCol) {
    ocean[toRow][toCol] = ocean[row][col];
    fishEaten[toRow][toCol] = fishEaten[row][col];
    ocean[row][col] = "__";
    fishEaten[row][col] = 0;
    if (ocean[toRow][toCol].equals("M") && fishEaten[toRow][toCol] >= 3) {
      ocean[toRow][toCol] = "L";
      fishEaten[toRow][toCol] = 0;
    }
  }

  private static void printOcean(String heading) {
    System.out.println(heading);
    for (int row = 0; row < n; row++) {
      System.out.println("| " + String.join(" | ", ocean[row]) + " |");
    }
  }
}
