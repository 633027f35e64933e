import java.util.*;

public class BigFishGame {
   static ArrayList<ArrayList<Fishy>> rows = new ArrayList<>();
   static int a;

   public static void main(String[] args) {
      int x = Integer.parseInt(args[0]);
      int y = Integer.parseInt(args[1]);
      int z = Integer.parseInt(args[2]);
      a = Integer.parseInt(args[3]);

      ArrayList<Fishy> everyone = new ArrayList<>();
      while (everyone.size() < x) {
         everyone.add(new Fishy(Fishy.LARGE));
      }
      while (everyone.size() < x + y) {
         everyone.add(new Fishy(Fishy.MEDIUM));
      }
      while (everyone.size() < x + y + z) {
         everyone.add(new Fishy(Fishy.SMALL));
      }
      while (everyone.size() < a * a) {
         everyone.add(new Fishy(Fishy.NONE));
      }
      for (int r = 0; r < a; r++) {
         rows.add(new ArrayList<>(everyone.subList(r * a, r * a + a)));
      }
      Collections.shuffle(rows);

      System.out.println("BEGINNING:");
      System.out.print(picture());

      String old = "";
      while (!old.equals(picture())) {
         old = picture();
         for (int r = 0; r < a; r++) {
            for (int c = 0; c < a; c++) {
               if (get(r, c).level != Fishy.NONE && !hunt(r, c)) {
                  swim(r, c);
               }
            }
         }
      }

      System.out.println("END:");
      System.out.print(picture());
   }

   static Fishy get(int r, int c) {
      return rows.get(r).get(c);
   }

   static boolean hunt(int r, int c) {
      int[][] places = {{r, c - 1}, {r - 1, c}, {r, c + 1}, {r + 1, c}};
      for (int[] p : places) {
         if (p[0] >= 0 && p[0] < a && p[1] >= 0 && p[1] < a) {
            int theirs = get(p[0], p[1]).level;
            if (theirs > Fishy.NONE && theirs < get(r, c).level) {
               rows.get(p[0]).set(p[1], get(r, c).fed());
               rows.get(r).set(c, new Fishy(Fishy.NONE));
               return true;
            }
         }
      }
      return false;
   }

   static void swim(int r, int c) {
      Fishy me = get(r, c);
      if (r + 1 < a) {
         if (get(r + 1, c).level == Fishy.NONE) {
            rows.get(r + 1).set(c, new Fishy(me.level));
            rows.get(r).set(c, new Fishy(Fishy.NONE));
         }
      } else if (c + 1 < a) {
         if (get(r, c + 1).level == Fishy.NONE) {
            rows.get(r).set(c + 1, new Fishy(me.level, me.snacks));
            rows.get(r).set(c, new Fishy(Fishy.NONE));
         }
      }
   }

   static String picture() {
      String result = "";
      for (ArrayList<Fishy> row : rows) {
         for (Fishy f : row) {
            result += "| " + f + " ";
         }
         result += "|\n";
      }
      return result;
   }
}
