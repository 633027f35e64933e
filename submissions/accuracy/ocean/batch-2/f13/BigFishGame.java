public class BigFishGame
{
   public static void main(String[] args)
   {
      int bigs = Integer.parseInt(args[0]);
      int mids = Integer.parseInt(args[1]);
      int tinies = Integer.parseInt(args[2]);
      int dimension = Integer.parseInt(args[3]);

      Fish.ocean = new Fish[dimension][dimension];
      for (int n = 1; n <= bigs; n++)
         new Fish(3);
      for (int n = 1; n <= mids; n++)
         new Fish(2);
      for (int n = 1; n <= tinies; n++)
         new Fish(1);

      System.out.println("BEGINNING:");
      output();

      while (Fish.notLarge > 0)
      {
         for (int row = 0; row < dimension; row++)
         {
            for (int col = 0; col < dimension; col++)
            {
               if (Fish.ocean[row][col] != null)
                  Fish.ocean[row][col].go();
            }
         }
      }

      System.out.println("END:");
      output();
   }

   public static void output()
   {
      for (int row = 0; row < Fish.ocean.length; row++)
      {
         for (int col = 0; col < Fish.ocean.length; col++)
         {
            Fish f = Fish.ocean[row][col];
            if (f == null)
               System.out.print("| __ ");
            else if (f.mySize == 1)
               System.out.print("| S ");
            else if (f.mySize == 2)
               System.out.print("| M ");
            else
               System.out.print("| L ");
         }
         System.out.println("|");
      }
   }
}
