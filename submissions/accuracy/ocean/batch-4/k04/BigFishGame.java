import java.util.*;

public class BigFishGame {
  public static void main(String[] args) {
    int x = Integer.parseInt(args[0]);
    int y = Integer.parseInt(args[1]);
    int z = Integer.parseInt(args[2]);
    int a = Integer.parseInt(args[3]);
    String ocean[][] = new String[a][a];
    Random r = new Random();
    int fishEaten = 0;

    for (int i = 0; i < a; i++) {
      Arrays.fill(ocean[i], "_");
    }
    for (int i = 0; i < x; i++) {
      ocean[r.nextInt(a)][r.nextInt(a)] = "L";
    }
    for (int i = 0; i < y; i++) {
      ocean[r.nextInt(a)][r.nextInt(a)] = "M";
    }
    for (int i = 0; i < z; i++) {
      ocean[r.nextInt(a)][r.nextInt(a)] = "S";
    }

    System.out.println("Beginning");
    for (int i = 0; i < a; i++) {
      for (int j = 0; j < a; j++) {
        System.out.print("| " + ocean[i][j] + " ");
      }
      System.out.println("|");
    }

    int counter = 2;
    while (counter > 0) {
      for (int i = 0; i < a; i++) {
        for (int j = 0; j < a; j++) {
          //big fish
          if (ocean[i][j] == "L") {
            if (i > 0 && (ocean[i-1][j] == "M" || ocean[i-1][j] == "S")) {
              ocean[i-1][j] = "_";
            }
            else if (i < a-1 && (ocean[i+1][j] == "M" || ocean[i+1][j] == "S")) {
              ocean[i+1][j] = "_";
            }
            else if (j > 0 && (ocean[i][j-1] == "M" || ocean[i][j-1] == "S")) {
              ocean[i][j-1] = "_";
            }
            else if (j < a-1 && (ocean[i][j+1] == "M" || ocean[i][j+1] == "S")) {
              ocean[i][j+1] = "_";
            }
          }
          //medium fish
          if (ocean[i][j] == "M") {
            if (i > 0 && ocean[i-1][j] == "S") {
              ocean[i-1][j] = "_";
              fishEaten++;
            }
            else if (i < a-1 && ocean[i+1][j] == "S") {
              ocean[i+1][j] = "_";
              fishEaten++;
            }
            else if (j > 0 && ocean[i][j-1] == "S") {
              ocean[i][j-1] = "_";
              fishEaten++;
            }
            else if (j < a-1 && ocean[i][j+1] == "S") {
              ocean[i][j+1] = "_";
              fishEaten++;
            }
          }
        }
      }
      counter--;
    }

    System.out.println("End");
    for (int i = 0; i < a; i++) {
      for (int j = 0; j < a; j++) {
        System.out.print("| " + ocean[i][j] + " ");
      }
      System.out.println("|");
    }
  }
}
