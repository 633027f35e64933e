public class BigFishGame
{
   public static void main(String[] args)
   {
      int X = Integer.parseInt(args[0]);
      int Y = Integer.parseInt(args[1]);
      int Z = Integer.parseInt(args[2]);
      int A = Integer.parseInt(args[3]);

      // M0, M1 and M2 are medium fish, the number is how many it ate
      String[][] sea = new String[A][A];
      for (int r = 0; r < A; r++)
         for (int c = 0; c < A; c++)
            sea[r][c] = "__";

      for (int n = 0; n < X + Y + Z; n++)
      {
         int r = (int) (Math.random() * A);
         int c = (int) (Math.random() * A);
         while (!sea[r][c].equals("__"))
         {
            r = (int) (Math.random() * A);
            c = (int) (Math.random() * A);
         }
         if (n < X)
            sea[r][c] = "L";
         else if (n < X + Y)
            sea[r][c] = "M0";
         else
            sea[r][c] = "S";
      }

      System.out.println("BEGINNING:");
      for (int r = 0; r < A; r++)
      {
         System.out.print("|");
         for (int c = 0; c < A; c++)
         {
            if (sea[r][c].startsWith("M"))
               System.out.print(" M |");
            else
               System.out.print(" " + sea[r][c] + " |");
         }
         System.out.println();
      }

      boolean done = false;
      while (done == false)
      {
         done = true;
         for (int r = 0; r < A; r++)
         {
            for (int c = 0; c < A; c++)
            {
               String me = sea[r][c];
               String left = "wall";
               String top = "wall";
               String right = "wall";
               String bottom = "wall";
               if (c != 0)
                  left = sea[r][c - 1];
               if (r != 0)
                  top = sea[r - 1][c];
               if (c != A - 1)
                  right = sea[r][c + 1];
               if (r != A - 1)
                  bottom = sea[r + 1][c];

               boolean went = false;

               if (me.equals("L"))
               {
                  went = true;
                  if (left.equals("S") || left.startsWith("M"))
                     sea[r][c - 1] = "L";
                  else if (top.equals("S") || top.startsWith("M"))
                     sea[r - 1][c] = "L";
                  else if (right.equals("S") || right.startsWith("M"))
                     sea[r][c + 1] = "L";
                  else if (bottom.equals("S") || bottom.startsWith("M"))
                     sea[r + 1][c] = "L";
                  else
                     went = false;
               }

               if (me.startsWith("M"))
               {
                  String next = "L";
                  if (me.equals("M0"))
                     next = "M1";
                  if (me.equals("M1"))
                     next = "M2";

                  went = true;
                  if (left.equals("S"))
                     sea[r][c - 1] = next;
                  else if (top.equals("S"))
                     sea[r - 1][c] = next;
                  else if (right.equals("S"))
                     sea[r][c + 1] = next;
                  else if (bottom.equals("S"))
                     sea[r + 1][c] = next;
                  else
                     went = false;
               }

               if (went == false && !me.equals("__"))
               {
                  if (bottom.equals("__"))
                  {
                     sea[r + 1][c] = me;
                     went = true;
                  }
                  else if (right.equals("__"))
                  {
                     sea[r][c + 1] = me;
                     went = true;
                  }
               }

               if (went == true)
               {
                  sea[r][c] = "__";
                  done = false;
               }
            }
         }
      }

      System.out.println();
      System.out.println("END:");
      for (int r = 0; r < A; r++)
      {
         System.out.print("|");
         for (int c = 0; c < A; c++)
         {
            if (sea[r][c].startsWith("M"))
               System.out.print(" M |");
            else
               System.out.print(" " + sea[r][c] + " |");
         }
         System.out.println();
      }
   }
}
