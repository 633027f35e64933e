package bigfish.host;

import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Stands in for Random. Each value takes one draw of the run, unless the program fixed the seed. Methods with no
 * Override mark came to Random in JDK 17, and this file must compile on 11.
 */
public class SteeredRandom extends Random {
  private static final long serialVersionUID = 1;
  private static final double INTS = 0x1p32;

  /** A real generator, while the seed is one that the program fixed. */
  private Random fixed;

  public SteeredRandom() {
    super(0);
    fixed = null;
  }

  public SteeredRandom(long seed) {
    super(seed);
    fixed = Draws.varies(seed) ? null : new Random(seed);
  }

  @Override
  public void setSeed(long seed) {
    super.setSeed(seed);
    fixed = Draws.varies(seed) ? null : new Random(seed);
  }

  @Override
  protected int next(int bits) {
    return fixed != null ? fixed.nextInt() >>> (32 - bits) : (int) Draws.below(1L << bits);
  }

  @Override
  public int nextInt() {
    return next(32);
  }

  @Override
  public int nextInt(int bound) {
    if (fixed != null || bound <= 0) return super.nextInt(bound);
    return (int) Draws.below(bound);
  }

  public int nextInt(int origin, int bound) {
    requireRange(origin < bound);
    return fixed != null ? fixed.ints(1, origin, bound).sum() : (int) nextLong(origin, bound);
  }

  /** Its low half is what nextInt would give, so that the same draw steers a remainder of either. */
  @Override
  public long nextLong() {
    if (fixed != null) return fixed.nextLong();
    double scaled = Run.current.draws.next(INTS) * INTS;
    return (long) ((scaled + 0.5) % 1 * INTS) << 32 | (long) scaled;
  }

  public long nextLong(long bound) {
    if (bound <= 0) throw new IllegalArgumentException("bound must be positive");
    return nextLong(0, bound);
  }

  public long nextLong(long origin, long bound) {
    requireRange(origin < bound);
    if (fixed != null) return fixed.longs(1, origin, bound).sum();
    return Math.min(bound - 1, origin + Draws.below((double) bound - origin));
  }

  @Override
  public boolean nextBoolean() {
    return next(1) != 0;
  }

  @Override
  public float nextFloat() {
    return fixed != null ? fixed.nextFloat() : Math.min((float) Draws.random(), Math.nextDown(1f));
  }

  @Override
  public double nextDouble() {
    return fixed != null ? fixed.nextDouble() : Draws.random();
  }

  public double nextDouble(double bound) {
    return nextDouble(0, bound);
  }

  public double nextDouble(double origin, double bound) {
    requireRange(origin < bound);
    return Math.min(nextDouble() * (bound - origin) + origin, Math.nextDown(bound));
  }

  @Override
  public double nextGaussian() {
    return fixed != null ? fixed.nextGaussian() : new Random(nextLong()).nextGaussian();
  }

  @Override
  public IntStream ints() {
    return IntStream.generate(this::nextInt);
  }

  @Override
  public IntStream ints(long size) {
    return ints().limit(size);
  }

  @Override
  public IntStream ints(int origin, int bound) {
    requireRange(origin < bound);
    return IntStream.generate(() -> nextInt(origin, bound));
  }

  @Override
  public IntStream ints(long size, int origin, int bound) {
    return ints(origin, bound).limit(size);
  }

  @Override
  public LongStream longs() {
    return LongStream.generate(this::nextLong);
  }

  @Override
  public LongStream longs(long size) {
    return longs().limit(size);
  }

  @Override
  public LongStream longs(long origin, long bound) {
    requireRange(origin < bound);
    return LongStream.generate(() -> nextLong(origin, bound));
  }

  @Override
  public LongStream longs(long size, long origin, long bound) {
    return longs(origin, bound).limit(size);
  }

  @Override
  public DoubleStream doubles() {
    return DoubleStream.generate(this::nextDouble);
  }

  @Override
  public DoubleStream doubles(long size) {
    return doubles().limit(size);
  }

  @Override
  public DoubleStream doubles(double origin, double bound) {
    requireRange(origin < bound);
    return DoubleStream.generate(() -> nextDouble(origin, bound));
  }

  @Override
  public DoubleStream doubles(long size, double origin, double bound) {
    return doubles(origin, bound).limit(size);
  }

  private static void requireRange(boolean holds) {
    if (!holds) throw new IllegalArgumentException("bound must be greater than origin");
  }
}
