public class Fishy {
   public static final int NONE = 0;
   public static final int SMALL = 1;
   public static final int MEDIUM = 2;
   public static final int LARGE = 3;

   int level;
   int snacks;

   public Fishy(int level) {
      this.level = level;
   }

   public Fishy(int level, int snacks) {
      this.level = level;
      this.snacks = snacks;
   }

   public Fishy fed() {
      if (level == MEDIUM && snacks + 1 >= 3) {
         return new Fishy(LARGE);
      }
      return new Fishy(level, snacks + 1);
   }

   public String toString() {
      String[] names = {"__", "S", "M", "L"};
      return names[level];
   }
}
