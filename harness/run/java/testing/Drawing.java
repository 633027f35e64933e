import java.security.SecureRandom;
import java.util.*;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.*;

/** Prints what it draws, in the way that its first argument names. */
public class Drawing {
  static class Dice extends Random {
    @Override
    public int nextInt(int bound) { return super.nextInt(bound); }
  }

  public static void main(String[] args) throws Exception {
    System.out.print(draw(args[0]));
  }

  static Object draw(String way) throws Exception {
    switch (way) {
      case "math": return (int) (Math.random() * 10) + "" + (int) (StrictMath.random() * 10);
      case "random": return two(new Random());
      case "subclass": return two(new Dice());
      case "local": return ThreadLocalRandom.current().nextInt(0, 10) + "" + ThreadLocalRandom.current().nextLong(10);
      case "secure": return two(SecureRandom.getInstanceStrong());
      case "splittable": SplittableRandom split = new SplittableRandom().split(); return split.nextInt(10) + "" + (int) split.nextDouble(10);
      case "references": DoubleSupplier fraction = Math::random; Supplier<Random> maker = Random::new; IntUnaryOperator below = maker.get()::nextInt;
        return (int) (fraction.getAsDouble() * 10) + "" + below.applyAsInt(10);
      case "streams": return new Random().ints(1, 0, 10).sum() + "" + (int) (new Random().doubles().findFirst().getAsDouble() * 10);
      case "fractions": return (int) (new Random().nextFloat() * 10) + "" + (int) (new Random().nextDouble() * 10);
      case "millis": return two(new Random(System.currentTimeMillis()));
      case "date": Random reseeded = new Random(1); reseeded.setSeed(new Date().getTime()); return two(reseeded);
      case "calendar": return two(new Random(new GregorianCalendar().getTimeInMillis()));
      case "shuffle": List<Integer> list = new ArrayList<>(List.of(0, 1, 2, 3)); Collections.shuffle(list); return list;
      case "whole": return new Random().nextInt() + " " + new Random().nextLong() + " " + new Random().nextBoolean();
      case "child": return two(new Random(new Random().nextLong()));
      case "clock": return System.nanoTime() + " " + java.time.Instant.now() + " " + (System.nanoTime() < System.nanoTime());
      default: System.nanoTime(); Random fixed = new Random(42); SplittableRandom other = new SplittableRandom(42);
        return List.of(two(fixed), fixed.nextInt(), fixed.nextLong(), fixed.nextDouble(), fixed.nextFloat(), fixed.nextBoolean(), fixed.nextGaussian(),
          fixed.ints(3, 5, 50).sum(), fixed.doubles(2).sum(), fixed.longs(2, 1, 99).sum(), other.nextInt(7), other.nextDouble(), other.nextBoolean());
    }
  }

  static String two(Random random) {
    return random.nextInt(10) + "" + random.nextInt(10);
  }
}
