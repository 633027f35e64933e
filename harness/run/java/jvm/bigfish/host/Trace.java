package bigfish.host;

import bigfish.wire.Outgoing;

/** What went wrong, and where. */
final class Trace {
  static final Trace NONE = new Trace("", new StackTraceElement[0]);

  private static final int MOST_FRAMES = 60;
  private static final int LONGEST_ERROR = 2000;

  private final String error;
  private final StackTraceElement[] frames;

  Trace(String error, StackTraceElement[] frames) {
    this.error = error.substring(0, Math.min(error.length(), LONGEST_ERROR));
    this.frames = frames;
  }

  static Trace of(Throwable thrown) {
    try {
      return new Trace(thrown.toString(), thrown.getStackTrace());
    } catch (Throwable overridden) {
      // Both methods can be the student's own code.
      return new Trace(thrown.getClass().getName(), NONE.frames);
    }
  }

  void addTo(Outgoing report) {
    int count = Math.min(frames.length, MOST_FRAMES);
    report.text(error).integer(count);
    for (int i = 0; i < count; i++) {
      report.text(frames[i].getClassName()).text(frames[i].getMethodName()).integer(frames[i].getLineNumber());
    }
  }
}
