import java.util.*;

public class BigFishGame {
  // 0 = water, 1 = small, 2 = medium, 3 = large

  public static void main(String[] args) {
    int x = Integer.parseInt(args[0]);
    int y = Integer.parseInt(args[1]);
    int z = Integer.parseInt(args[2]);
    int a = Integer.parseInt(args[3]);

    if (x + y + z > a * a) {
      System.out.println("Thats too many fish!");
      return;
    }

    int[][] grid = new int[a][a];
    int[][] food = new int[a][a];
    Random gen = new Random();

    for (int k = 0; k < x + y + z; k++) {
      int row = gen.nextInt(a);
      int col = gen.nextInt(a);
      while (grid[row][col] != 0) {
        col = gen.nextInt(a);
      }
      if (k < x) {
        grid[row][col] = 3;
      } else if (k < x + y) {
        grid[row][col] = 2;
      } else {
        grid[row][col] = 1;
      }
    }

    show("BEGINNING:", grid);

    boolean done = false;
    while (done == false) {
      done = true;
      for (int row = 0; row < a; row++) {
        for (int col = 0; col < a; col++) {
          int fish = grid[row][col];
          if (fish != 0) {
            int newRow = row;
            int newCol = col;
            boolean found = false;

            //left
            if (col - 1 >= 0) {
              if (grid[row][col - 1] != 0 && grid[row][col - 1] < fish) {
                newRow = row;
                newCol = col - 1;
                found = true;
              }
            }
            //top
            if (row - 1 >= 0 && found == false) {
              if (grid[row - 1][col] != 0 && grid[row - 1][col] < fish) {
                newRow = row - 1;
                newCol = col;
                found = true;
              }
            }
            //right
            if (col + 1 < a && found == false) {
              if (grid[row][col + 1] != 0 && grid[row][col + 1] < fish) {
                newRow = row;
                newCol = col + 1;
                found = true;
              }
            }
            //bottom
            if (row + 1 < a) {
              if (grid[row + 1][col] != 0 && grid[row + 1][col] < fish) {
                newRow = row + 1;
                newCol = col;
                found = true;
              }
            }

            if (found == true) {
              food[row][col]++;
              if (fish == 2 && food[row][col] >= 3) {
                fish = 3;
                food[row][col] = 0;
              }
            } else if (row + 1 < a && grid[row + 1][col] == 0) {
              newRow = row + 1;
            } else if (col + 1 < a && grid[row][col + 1] == 0) {
              newCol = col + 1;
            }

            if (newRow != row || newCol != col) {
              grid[newRow][newCol] = fish;
              food[newRow][newCol] = food[row][col];
              grid[row][col] = 0;
              food[row][col] = 0;
              done = false;
            }
          }
        }
      }
    }

    show("END:", grid);
  }

  public static void show(String title, int[][] grid) {
    String[] letters = {"__", "S ", "M ", "L "};
    System.out.println(title);
    for (int row = 0; row < grid.length; row++) {
      for (int col = 0; col < grid.length; col++) {
        System.out.print("| " + letters[grid[row][col]] + " ");
      }
      System.out.println("|");
    }
    System.out.println();
  }
}
