public class BigFishGame {
   public static void main(String[] args) {
      int L = Integer.parseInt(args[0]);
      int M = Integer.parseInt(args[1]);
      int S = Integer.parseInt(args[2]);
      int A = Integer.parseInt(args[3]);

      //2 bigger so there is a wall all the way around
      char[][] tank = new char[A + 2][A + 2];
      int[][] ate = new int[A + 2][A + 2];
      for (int i = 0; i < A + 2; i++) {
         for (int j = 0; j < A + 2; j++) {
            if (i == 0 || j == 0 || i == A + 1 || j == A + 1) {
               tank[i][j] = '#';
            }
            else {
               tank[i][j] = '-';
            }
         }
      }

      while (L + M + S > 0) {
         int i = (int)(Math.random() * A) + 1;
         int j = (int)(Math.random() * A) + 1;
         if (tank[i][j] == '-') {
            if (L > 0) {
               tank[i][j] = 'L';
               L--;
            }
            else if (M > 0) {
               tank[i][j] = 'M';
               M--;
            }
            else {
               tank[i][j] = 'S';
               S--;
            }
         }
      }

      System.out.println("BEGINNING:");
      for (int i = 1; i <= A; i++) {
         for (int j = 1; j <= A; j++) {
            if (tank[i][j] == '-')
               System.out.print("| __ ");
            else
               System.out.print("| " + tank[i][j] + "  ");
         }
         System.out.println("|");
      }

      boolean allBig = false;
      boolean moved = true;
      while (allBig == false && moved == true) {
         allBig = true;
         moved = false;
         for (int i = 1; i <= A; i++) {
            for (int j = 1; j <= A; j++) {
               char f = tank[i][j];
               if (f == 'M' || f == 'S') {
                  allBig = false;
               }
               if (f != '-') {
                  int di = 0;
                  int dj = 0;
                  if ((f != 'S' && tank[i][j-1] == 'S') || (f == 'L' && tank[i][j-1] == 'M')) {
                     dj = -1;
                     ate[i][j]++;
                  }
                  else if ((f != 'S' && tank[i-1][j] == 'S') || (f == 'L' && tank[i-1][j] == 'M')) {
                     di = -1;
                     ate[i][j]++;
                  }
                  else if ((f != 'S' && tank[i][j+1] == 'S') || (f == 'L' && tank[i][j+1] == 'M')) {
                     dj = 1;
                     ate[i][j]++;
                  }
                  else if ((f != 'S' && tank[i+1][j] == 'S') || (f == 'L' && tank[i+1][j] == 'M')) {
                     di = 1;
                     ate[i][j]++;
                  }
                  else if (tank[i+1][j] == '-') {
                     di = 1;
                  }
                  else if (tank[i][j+1] == '-') {
                     dj = 1;
                  }

                  if (f == 'M' && ate[i][j] == 3) {
                     f = 'L';
                     ate[i][j] = 0;
                  }
                  if (di != 0 || dj != 0) {
                     tank[i+di][j+dj] = f;
                     ate[i+di][j+dj] = ate[i][j];
                     tank[i][j] = '-';
                     ate[i][j] = 0;
                     moved = true;
                  }
               }
            }//end j
         }//end i
      }//end while

      System.out.println("END:");
      for (int i = 1; i <= A; i++) {
         for (int j = 1; j <= A; j++) {
            if (tank[i][j] == '-')
               System.out.print("| __ ");
            else
               System.out.print("| " + tank[i][j] + "  ");
         }
         System.out.println("|");
      }
   }
}
