import java.util.Random;

public class BigFishGame
{
   static String[] ocean;
   static int size;

   public static void main(String[] args)
   {
      int big = Integer.parseInt(args[0]);
      int med = Integer.parseInt(args[1]);
      int sm = Integer.parseInt(args[2]);
      size = Integer.parseInt(args[3]);
      ocean = new String[size];
      Random rand = new Random();

      for (int i = 0; i < size; i++)
         ocean[i] = "";

      for (int i = 0; i < big; i++)
         addFish("L", rand.nextInt(size));
      for (int i = 0; i < med; i++)
         addFish("M", rand.nextInt(size));
      for (int i = 0; i < sm; i++)
         addFish("S", rand.nextInt(size));

      // the rest is water
      for (int i = 0; i < size; i++)
      {
         while (ocean[i].length() < size)
            ocean[i] = ocean[i] + "_";
      }

      System.out.println("BEGINNING:");
      print();

      int count = 0;
      while (count < 100)
      {
         for (int i = 0; i < size; i++)
         {
            eat(ocean[i]);
            move(ocean[i]);
         }
         count++;
      }

      System.out.println("END:");
      print();
   }

   public static void addFish(String fish, int row)
   {
      while (ocean[row].length() == size)
         row = (row + 1) % size;
      ocean[row] = ocean[row] + fish;
   }

   public static void eat(String row)
   {
      row = row.replace("LM", "_L");
      row = row.replace("LS", "_L");
      row = row.replace("MS", "_M");
      // not sure how to do the other rows
   }

   public static void move(String row)
   {
      row = row.replace("L_", "_L");
      row = row.replace("M_", "_M");
      row = row.replace("S_", "_S");
   }

   public static void print()
   {
      for (int i = 0; i < size; i++)
      {
         for (int j = 0; j < size; j++)
            System.out.print("| " + ocean[i].charAt(j) + " ");
         System.out.println("|");
      }
   }
}
