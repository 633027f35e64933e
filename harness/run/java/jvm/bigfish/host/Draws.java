package bigfish.host;

import bigfish.wire.Outgoing;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.UUID;

/** One run's random draws: its tape, then a seeded generator. The static methods stand in for the JDK's. */
public final class Draws {
  /** Every whole number written in the program, sorted. */
  static double[] literals;

  private final double[] tape;
  private final int repeats;
  private final SplittableRandom afterTape;
  private final double[] bounds;
  private long taken;

  Draws(double[] tape, int repeats, int seed, int boundsToLog) {
    this.tape = tape;
    this.repeats = repeats;
    afterTape = new SplittableRandom(seed);
    bounds = new double[boundsToLog];
  }

  public static double random() {
    return Run.current.draws.next(0);
  }

  public static void shuffle(List<?> list) {
    Collections.shuffle(list, new SteeredRandom());
  }

  public static UUID randomUUID() {
    SplittableRandom bits = new SplittableRandom(new SteeredRandom().nextLong());
    return new UUID(bits.nextLong() & ~0xf000L | 0x4000L, bits.nextLong() >>> 2 | Long.MIN_VALUE);
  }

  public static Random generator() {
    return new SteeredRandom();
  }

  public static Random generator(Object nameOrFactory) {
    return new SteeredRandom();
  }

  public static Random generator(Object factory, long seed) {
    return new SteeredRandom(seed);
  }

  /** A whole number from 0 to just below `bound`. */
  static long below(double bound) {
    return (long) (Run.current.draws.next(bound) * bound);
  }

  /** Whether a seed would differ from one real launch to the next, as it may once a clock or a draw is read. */
  static boolean varies(long seed) {
    if (Arrays.binarySearch(literals, (double) seed) >= 0) return false;
    // A calendar can read the real clock inside the JDK.
    boolean isRealTime = Math.abs((double) seed - System.currentTimeMillis()) < 60_000;
    return isRealTime || Run.current.clocks.wasRead() || Run.current.draws.taken > 0;
  }

  /** A draw counts as a step, or a loop that only draws would be the slowest of hangs. */
  double next(double bound) {
    Steps.step();
    long index = taken++;
    if (index < bounds.length) bounds[(int) index] = bound;
    if (index < tape.length) return tape[(int) index];
    return index - tape.length < repeats ? tape[tape.length - 1] : afterTape.nextDouble();
  }

  void addTo(Outgoing report) {
    int count = (int) Math.min(taken, bounds.length);
    report.integer(count);
    for (int i = 0; i < count; i++) report.number(bounds[i]);
  }
}
