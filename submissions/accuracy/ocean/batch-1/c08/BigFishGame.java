import java.util.*;

class Fish {
   String letter = "__";
   int eaten = 0;

   void eat(Fish[][] sea, int r, int c) {
   }
}

class Small extends Fish {
   Small() {
      letter = "S";
   }
}

class Medium extends Fish {
   Medium() {
      letter = "M";
   }

   void eat(Fish[][] sea, int r, int c) {
      try {
         if (sea[r][c].letter == "S") {
            sea[r][c] = new Fish();
            eaten++;
         }
      } catch (Exception e) {
      }
   }
}

class Large extends Fish {
   Large() {
      letter = "L";
   }

   void eat(Fish[][] sea, int r, int c) {
      try {
         if (sea[r][c].letter == "S" || sea[r][c].letter == "M") {
            sea[r][c] = new Fish();
            eaten++;
         }
      } catch (Exception e) {
      }
   }
}

public class BigFishGame {
   static Fish[][] sea;

   public static void main(String args[]) {
      int l = Integer.parseInt(args[0]);
      int m = Integer.parseInt(args[1]);
      int s = Integer.parseInt(args[2]);
      int a = Integer.parseInt(args[3]);
      sea = new Fish[a][a];
      for (int r = 0; r < a; r++)
         for (int c = 0; c < a; c++)
            sea[r][c] = new Fish();

      while (l + m + s > 0) {
         int r = new Random().nextInt(a);
         int c = new Random().nextInt(a);
         if (sea[r][c].letter == "__") {
            if (l > 0) {
               sea[r][c] = new Large();
               l--;
            } else if (m > 0) {
               sea[r][c] = new Medium();
               m--;
            } else {
               sea[r][c] = new Small();
               s--;
            }
         }
      }

      System.out.println("Beginning");
      print();

      for (int r = 0; r < a; r++) {
         for (int c = 0; c < a; c++) {
            sea[r][c].eat(sea, r + 1, c);
            sea[r][c].eat(sea, r - 1, c);
            sea[r][c].eat(sea, r, c + 1);
            sea[r][c].eat(sea, r, c - 1);
            move(r, c);
         }
      }

      System.out.println("End");
      print();
   }

   static void move(int r, int c) {
      // TODO
   }

   static void print() {
      for (int r = 0; r < sea.length; r++) {
         for (int c = 0; c < sea.length; c++)
            System.out.print("|" + sea[r][c].letter);
         System.out.println("|");
      }
   }
}
