package bigfish.host;

/** Stands in for SecureRandom, to whose randomness a seed only adds. */
public class SteeredSecureRandom extends SteeredRandom {
  private static final long serialVersionUID = 1;

  public SteeredSecureRandom() {}

  public SteeredSecureRandom(byte[] seed) {}

  public static SteeredSecureRandom getInstance(String algorithm) {
    return new SteeredSecureRandom();
  }

  public static SteeredSecureRandom getInstance(String algorithm, String provider) {
    return new SteeredSecureRandom();
  }

  public static SteeredSecureRandom getInstanceStrong() {
    return new SteeredSecureRandom();
  }

  public static byte[] getSeed(int count) {
    return new SteeredSecureRandom().generateSeed(count);
  }

  public byte[] generateSeed(int count) {
    byte[] seed = new byte[count];
    nextBytes(seed);
    return seed;
  }

  @Override
  public void setSeed(long seed) {}

  public void setSeed(byte[] seed) {}

  public void reseed() {}
}
