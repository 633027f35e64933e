package bigfish.host;

/** Unwinds a program whose run has ended. Catching it is no use: each catch block starts with a step. */
final class Stop extends Error {
  private static final long serialVersionUID = 1;

  static final Stop INSTANCE = new Stop();

  private Stop() {
    super("The run has ended.", null, false, false);
  }
}
