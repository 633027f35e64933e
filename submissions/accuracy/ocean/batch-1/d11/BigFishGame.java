import java.util.ArrayList;
import java.util.Collections;

public class BigFishGame
{
   static ArrayList<String> ocean = new ArrayList<String>();
   static int A;

   public static void main(String[] args)
   {
      int X = Integer.parseInt(args[0]);
      int Y = Integer.parseInt(args[1]);
      int Z = Integer.parseInt(args[2]);
      A = Integer.parseInt(args[3]);

      for (int i = 0; i < X; i++)
         ocean.add("L");
      for (int i = 0; i < Y; i++)
         ocean.add("M");
      for (int i = 0; i < Z; i++)
         ocean.add("S");
      while (ocean.size() < A * A)
         ocean.add("__");
      Collections.shuffle(ocean);

      System.out.println("BEGINNING:");
      printIt();

      while (true)
      {
         if (ocean.contains("S"))
         {
            eat("S");
         }
         else if (ocean.contains("M"))
         {
            eat("M");
         }
         else
         {
            break;
         }
      }
      sink();

      System.out.println("END:");
      printIt();
   }

   //the fish gets eaten
   public static void eat(String fish)
   {
      int spot = ocean.indexOf(fish);
      ocean.set(spot, "__");
      System.out.println("a fish got eaten at " + spot);
   }

   //fish go to the bottom
   public static void sink()
   {
      for (int i = 0; i < ocean.size(); i++)
      {
         try
         {
            if (ocean.get(i).equals("L") && ocean.get(i + A).equals("__"))
               Collections.swap(ocean, i, i + A);
         }
         catch (Exception e)
         {
            return;
         }
      }
   }

   //TODO
   public static void grow(int spot)
   {
      int eaten = 0;
      if (eaten >= 3)
         ocean.set(spot, "L");
   }

   public static void printIt()
   {
      for (int i = 0; i < A; i++)
      {
         System.out.println(ocean.subList(i * A, i * A + A));
      }
   }
}
