package bigfish.host;

/** Stands in for ThreadLocalRandom, which cannot be extended. */
public final class SteeredLocalRandom extends SteeredRandom {
  private static final long serialVersionUID = 1;

  private SteeredLocalRandom() {}

  public static SteeredLocalRandom current() {
    return new SteeredLocalRandom();
  }
}
