import java.util.Random;

class BigFishGame {

   public static final int EMPTY = 0;
   public static final int SMALL = 1;
   public static final int MEDIUM = 2;
   public static final int LARGE = 3;

   public static void main(String args[]) {
      int width = Integer.parseInt(args[3]);
      int type[][] = new int[width][width];
      int kills[][] = new int[width][width];
      int lastDay[][] = new int[width][width]; // last day the fish had a turn

      drop(type, LARGE, Integer.parseInt(args[0]));
      drop(type, MEDIUM, Integer.parseInt(args[1]));
      drop(type, SMALL, Integer.parseInt(args[2]));

      System.out.println("BEGINNING:");
      output(type);

      int day = 0;
      boolean allLarge = false;
      boolean anyMove = true;
      while (!allLarge && anyMove) {
         day++;
         allLarge = true;
         anyMove = false;
         for (int a = 0; a < width; a++) {
            for (int b = 0; b < width; b++) {
               if (type[a][b] != EMPTY && lastDay[a][b] < day) {
                  int fish = type[a][b];
                  int k = kills[a][b];
                  int newA = -1;
                  int newB = -1;
                  if (fish != LARGE) {
                     allLarge = false;
                  }

                  if (b >= 1 && type[a][b - 1] != EMPTY && type[a][b - 1] < fish) {
                     newA = a;
                     newB = b - 1;
                     k++;
                  }
                  else if (a >= 1 && type[a - 1][b] != EMPTY && type[a - 1][b] < fish) {
                     newA = a - 1;
                     newB = b;
                     k++;
                  }
                  else if (b <= width - 2 && type[a][b + 1] != EMPTY && type[a][b + 1] < fish) {
                     newA = a;
                     newB = b + 1;
                     k++;
                  }
                  else if (a <= width - 2 && type[a + 1][b] < fish) {
                     // going down is the same for food or water
                     newA = a + 1;
                     newB = b;
                     if (type[a + 1][b] != EMPTY) {
                        k++;
                     }
                  }
                  else if (b <= width - 2 && type[a][b + 1] == EMPTY) {
                     newA = a;
                     newB = b + 1;
                  }

                  if (newA != -1) {
                     if (k == 3 && fish == MEDIUM) {
                        System.out.println("A medium fish grew on day " + day);
                        fish = LARGE;
                        k = 0;
                     }
                     type[a][b] = EMPTY;
                     type[newA][newB] = fish;
                     kills[newA][newB] = k;
                     lastDay[newA][newB] = day;
                     anyMove = true;
                  }
               }
            }
         }
      }

      System.out.println("END:");
      output(type);
   } // end main

   public static void drop(int type[][], int fish, int howMany) {
      Random dice = new Random();
      while (howMany != 0) {
         int a = dice.nextInt(type.length);
         int b = dice.nextInt(type.length);
         if (type[a][b] == EMPTY) {
            type[a][b] = fish;
            howMany--;
         }
      }
   } // end drop

   public static void output(int type[][]) {
      for (int a = 0; a < type.length; a++) {
         for (int b = 0; b < type.length; b++) {
            if (type[a][b] == LARGE)
               System.out.print("| L  ");
            else if (type[a][b] == MEDIUM)
               System.out.print("| M  ");
            else if (type[a][b] == SMALL)
               System.out.print("| S  ");
            else
               System.out.print("| __ ");
         }
         System.out.print("|\n");
      }
   } // end output
}
