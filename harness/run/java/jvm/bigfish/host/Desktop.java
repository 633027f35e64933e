package bigfish.host;

/** What a program meets where it would open a window. The JDK's own error differs from machine to machine. */
public final class Desktop {
  private Desktop() {}

  /** Ends the run, so that a program which catches every exception cannot hide the cause. */
  public static void openWindow() {
    Run.current.end("crashed", 1, new Trace("java.awt.HeadlessException", new Throwable().getStackTrace()));
    throw Stop.INSTANCE;
  }
}
