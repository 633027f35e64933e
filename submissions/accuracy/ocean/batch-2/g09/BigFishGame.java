// Each square is one letter.
//   .  nothing      S  small      L  large
//   a  medium with no meals, b  medium with one, c  medium with two
// That way the meal count moves with the fish and I only need one array.

public class BigFishGame {

   public static void main(String[] args) {
      int side = Integer.valueOf(args[3]);
      StringBuilder bag = new StringBuilder();
      bag.append("L".repeat(Integer.valueOf(args[0])));
      bag.append("a".repeat(Integer.valueOf(args[1])));
      bag.append("S".repeat(Integer.valueOf(args[2])));
      if (bag.length() > side * side) {
         System.out.println("They won't all fit!");
         return;
      }
      bag.append(".".repeat(side * side - bag.length()));

      // pull the letters out of the bag like scrabble tiles
      char[][] water = new char[side][side];
      for (int y = 0; y < side; y++) {
         for (int x = 0; x < side; x++) {
            int pick = (int) (Math.random() * bag.length());
            water[y][x] = bag.charAt(pick);
            bag.deleteCharAt(pick);
         }
      }

      System.out.print("BEGINNING:\n" + pretty(water));
      simulate(water);
      System.out.print("END:\n" + pretty(water));
   } // end main

   static void simulate(char[][] water) {
      String before = "";
      while (!before.equals(pretty(water))) {
         before = pretty(water);
         for (int y = 0; y < water.length; y++) {
            for (int x = 0; x < water.length; x++) {
               if (water[y][x] != '.') {
                  oneFish(water, y, x);
               }
            }
         }
      }
   } // end simulate

   static void oneFish(char[][] water, int y, int x) {
      char fish = water[y][x];
      String diet;
      char afterMeal;
      switch (fish) {
         case 'L':
            diet = "abcS";
            afterMeal = 'L';
            break;
         case 'c':
            diet = "S";
            afterMeal = 'L';
            break;
         case 'a':
         case 'b':
            diet = "S";
            afterMeal = (char) (fish + 1);
            break;
         default:
            diet = "";
            afterMeal = fish;
      }

      boolean left = enter(water, y, x - 1, diet, afterMeal)
            || enter(water, y - 1, x, diet, afterMeal)
            || enter(water, y, x + 1, diet, afterMeal)
            || enter(water, y + 1, x, diet, afterMeal)
            || enter(water, y + 1, x, ".", fish)
            || enter(water, y, x + 1, ".", fish);
      if (left) {
         water[y][x] = '.';
      }
   } // end oneFish

   static boolean enter(char[][] water, int y, int x, String allowed, char fish) {
      if (y < 0 || x < 0 || y == water.length || x == water.length) {
         return false;
      }
      if (allowed.indexOf(water[y][x]) == -1) {
         return false;
      }
      water[y][x] = fish;
      return true;
   } // end enter

   static String pretty(char[][] water) {
      String all = "";
      for (char[] row : water) {
         String s = new String(row).replaceAll("[abc]", "M");
         all += s.replaceAll("(.)", "| $1 ").replace(".", "__") + "|\n";
      }
      return all;
   } // end pretty

} // end class
