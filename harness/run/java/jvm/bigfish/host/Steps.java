package bigfish.host;

/** Rewritten code takes a step at each call, turn of a loop and caught exception. */
public final class Steps {
  /** A class whose static state dates from another run resets it. See fresh-statics.ts. */
  public static int runNumber;

  static long left;

  private Steps() {}

  public static void step() {
    if (--left < 0) exhausted();
  }

  private static void exhausted() {
    throw Run.current.stop("steps");
  }
}
