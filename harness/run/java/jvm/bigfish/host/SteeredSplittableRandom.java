package bigfish.host;

import java.util.SplittableRandom;

/** Stands in for SplittableRandom, which cannot be extended. With a fixed seed, it gives the real one's values. */
public final class SteeredSplittableRandom extends SteeredRandom {
  private static final long serialVersionUID = 1;

  private final transient SplittableRandom fixed;

  public SteeredSplittableRandom() {
    this(null);
  }

  public SteeredSplittableRandom(long seed) {
    this(Draws.varies(seed) ? null : new SplittableRandom(seed));
  }

  private SteeredSplittableRandom(SplittableRandom fixed) {
    this.fixed = fixed;
  }

  public SteeredSplittableRandom split() {
    return new SteeredSplittableRandom(fixed != null ? fixed.split() : null);
  }

  @Override
  protected int next(int bits) {
    return fixed != null ? fixed.nextInt() >>> (32 - bits) : super.next(bits);
  }

  @Override
  public int nextInt(int bound) {
    return fixed != null ? fixed.nextInt(bound) : super.nextInt(bound);
  }

  @Override
  public int nextInt(int origin, int bound) {
    return fixed != null ? fixed.nextInt(origin, bound) : super.nextInt(origin, bound);
  }

  @Override
  public long nextLong() {
    return fixed != null ? fixed.nextLong() : super.nextLong();
  }

  @Override
  public long nextLong(long origin, long bound) {
    return fixed != null ? fixed.nextLong(origin, bound) : super.nextLong(origin, bound);
  }

  @Override
  public float nextFloat() {
    return fixed != null ? next(24) * 0x1p-24f : super.nextFloat();
  }

  @Override
  public double nextDouble() {
    return fixed != null ? fixed.nextDouble() : super.nextDouble();
  }
}
