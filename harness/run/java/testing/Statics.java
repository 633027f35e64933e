import java.util.*;

/** Every kind of static state, and code whose layout is awkward to rewrite. Each run must print the same. */
public class Statics {
  static final int[] TABLE = {1};
  static long total;
  static double half;
  static String word = say("Statics");

  enum Size {
    SMALL(1), LARGE(2) { @Override int weight() { return 9; } };

    static final Size[] ALL = values();
    static int asked;
    final int rank;

    Size(int rank) { this.rank = rank; }

    int weight() { return rank + asked++; }
  }

  static class Base {
    static int made = say("Base").length();
    Base(int any) { made++; }
  }

  static class Derived extends Base {
    static { say("Derived"); }
    Derived(int any) { super(any); }
  }

  static class Unused {
    static { say("Unused"); }
  }

  static String say(String text) {
    System.out.println(text);
    return text;
  }

  public static void main(String[] args) {
    word += TABLE[0]++ + " " + (total += 2) + " " + (half += 0.5);
    say(word);
    new Derived(args.length > 0 ? say("argument").length() : Base.made);
    Size.ALL[0] = Size.ALL[1];
    Map<Size, Integer> weights = new EnumMap<>(Size.class);
    for (Size size : Size.values()) weights.put(size, size.weight());
    say(Derived.made + " " + weights + Arrays.toString(Size.ALL) + (Size.valueOf("SMALL") == Size.SMALL));
    for (int i = 0, wide = 0; i < 5; wide += 1000) {
      synchronized (TABLE) {
        switch (i++) { case 0: case 1: case 2: continue; default: }
        switch (wide) { case 3000: say("sparse"); break; case -7: say("no"); default: }
      }
      switch (Size.values()[i % 2]) { case SMALL: say("small"); break; default: say("large"); }
    }
  }
}
