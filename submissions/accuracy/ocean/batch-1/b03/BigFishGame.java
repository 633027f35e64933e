import java.util.*;

// 0 = water, 1 = small, 2 = medium, 3 = large
public class BigFishGame {
  static int[][] grid;
  static int[][] food;
  static int n;
  static boolean active;

  public static void main(String[] args) {
    int big = Integer.parseInt(args[0]);
    int med = Integer.parseInt(args[1]);
    int small = Integer.parseInt(args[2]);
    n = Integer.parseInt(args[3]);
    grid = new int[n][n];
    food = new int[n][n];
    Random gen = new Random();
    int row, col;

    for (int f = 0; f < big; f++) {
      do {
        row = gen.nextInt(n);
        col = gen.nextInt(n);
      } while (grid[row][col] != 0);
      grid[row][col] = 3;
    }
    for (int f = 0; f < med; f++) {
      do {
        row = gen.nextInt(n);
        col = gen.nextInt(n - 1);
      } while (grid[row][col] != 0);
      grid[row][col] = 2;
    }
    for (int f = 0; f < small; f++) {
      do {
        row = gen.nextInt(n);
        col = gen.nextInt(n);
      } while (grid[row][col] != 0);
      grid[row][col] = 1;
    }

    show("BEGINNING:");

    active = true;
    while (active) {
      active = false;
      for (row = 0; row < n; row++) {
        for (col = 0; col < n; col++) {
          switch (grid[row][col]) {
            case 3:
              if (col - 1 >= 0 && (grid[row][col - 1] == 1 || grid[row][col - 1] == 2)) {
                go(row, col, row, col - 1);
              } else if (row - 1 > 0 && (grid[row - 1][col] == 1 || grid[row - 1][col] == 2)) {
                go(row, col, row - 1, col);
              } else if (col + 1 < n && (grid[row][col + 1] == 1 || grid[row][col + 1] == 2)) {
                go(row, col, row, col + 1);
              } else if (row + 1 < n && (grid[row + 1][col] == 1 || grid[row + 1][col] == 2)) {
                go(row, col, row + 1, col);
              } else if (row + 1 < n && grid[row + 1][col] == 0) {
                go(row, col, row + 1, col);
              } else if (col + 1 < n && grid[row][col + 1] == 0) {
                go(row, col, row, col + 1);
              }
              break;
            case 2:
              if (col - 1 >= 0 && grid[row][col - 1] == 1) {
                go(row, col, row, col - 1);
              } else if (row - 1 >= 0 && grid[row - 1][col] == 1) {
                go(row, col, row - 1, col);
              } else if (col + 1 < n && grid[row][col + 1] == 1) {
                go(row, col, row, col + 1);
              } else if (row + 1 < n && grid[row + 1][col] == 1) {
                go(row, col, row + 1, col);
              } else if (row + 1 < n && grid[row + 1][col] == 0) {
                go(row, col, row + 1, col);
              } else if (col + 1 < n && grid[row][col + 1] == 0) {
                go(row, col, row, col + 1);
              }
              break;
            case 1:
              if (row + 1 < n && grid[row + 1][col] == 0) {
                go(row, col, row + 1, col);
              } else if (col + 1 < n && grid[row][col + 1] == 0) {
                go(row, col, row, col + 1);
              }
              break;
          }
        }
      }
    }

    show("END:");
  }

  // moves a fish, and if something was there it counts as food
  static void go(int r1, int c1, int r2, int c2) {
    int total = food[r1][c1];
    if (grid[r2][c2] != 0) {
      total++;
    }
    grid[r2][c2] = grid[r1][c1];
    if (grid[r2][c2] == 2 && total >= 3) {
      grid[r2][c2] = 3;
      total = 0;
    }
    food[r2][c2] = total;
    grid[r1][c1] = 0;
    food[r1][c1] = 0;
    active = true;
  }

  static void show(String title) {
    String[] names = {"__", "S ", "M ", "L "};
    System.out.println(title);
    for (int[] line : grid) {
      System.out.print("|");
      for (int v : line) {
        System.out.print(" " + names[v] + " |");
      }
      System.out.println();
    }
  }
}
