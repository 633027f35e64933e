import java.util.Random;

public class BigFishGame
{
   public static void main(String[] args)
   {
      final int NONE = 0;
      final int SMALL = 1;
      final int MEDIUM = 2;
      final int LARGE = 3;

      int x = Integer.parseInt(args[0]);
      int y = Integer.parseInt(args[1]);
      int z = Integer.parseInt(args[2]);
      int a = Integer.parseInt(args[3]);
      int[][] board = new int[a][a];
      int[][] kills = new int[a][a];

      // fill from the front, then mix it up
      for (int p = 0; p < x + y + z; p++)
      {
         if (p < x)
            board[p / a][p % a] = LARGE;
         else if (p < x + y)
            board[p / a][p % a] = MEDIUM;
         else
            board[p / a][p % a] = SMALL;
      }
      Random mixer = new Random();
      for (int p = a * a - 1; p > 0; p--)
      {
         int q = mixer.nextInt(p + 1);
         int temp = board[p / a][p % a];
         board[p / a][p % a] = board[q / a][q % a];
         board[q / a][q % a] = temp;
      }

      System.out.println("Beginning:");
      output(board);

      boolean finished = false;
      while (!finished)
      {
         finished = true;
         for (int r = 0; r < a; r++)
         {
            for (int c = 0; c < a; c++)
            {
               int me = board[r][c];
               if (me == NONE)
                  continue;

               int left = c > 0 ? board[r][c - 1] : -1;
               int top = r > 0 ? board[r - 1][c] : -1;
               int right = c < a - 1 ? board[r][c + 1] : -1;
               int bottom = r < a - 1 ? board[r + 1][c] : -1;

               if (me == MEDIUM && (left == SMALL || top == SMALL || right == SMALL || bottom == SMALL))
               {
                  kills[r][c]++;
               }
               int after = me;
               if (kills[r][c] == 3)
               {
                  after = LARGE;
                  kills[r][c] = 0;
               }

               if (left > NONE && left < me)
               {
                  board[r][c - 1] = after;
                  kills[r][c - 1] = kills[r][c];
                  board[r][c] = NONE;
                  finished = false;
               }
               else if (top > NONE && top < me)
               {
                  board[r - 1][c] = NONE;
                  board[r][c] = after;
                  finished = false;
               }
               else if (right > NONE && right == me - 1)
               {
                  board[r][c + 1] = after;
                  kills[r][c + 1] = kills[r][c];
                  board[r][c] = NONE;
                  finished = false;
               }
               else if (bottom > NONE && bottom < me)
               {
                  board[r + 1][c] = after;
                  kills[r + 1][c] = kills[r][c];
                  board[r][c] = NONE;
                  finished = false;
               }
               else if (bottom == NONE)
               {
                  board[r + 1][c] = me;
                  kills[r + 1][c] = kills[r][c];
                  board[r][c] = NONE;
                  finished = false;
               }
               else if (right == NONE)
               {
                  board[r][c + 1] = me;
                  kills[r][c + 1] = kills[r][c];
                  board[r][c] = NONE;
                  finished = false;
               }
            }
         }
      }

      System.out.println("End:");
      output(board);
   }

   public static void output(int[][] board)
   {
      for (int r = 0; r < board.length; r++)
      {
         for (int c = 0; c < board[r].length; c++)
         {
            System.out.print("|" + "_SML".charAt(board[r][c]));
         }
         System.out.println("|");
      }
      System.out.println();
   }
}
