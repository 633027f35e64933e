package bigfish.host;

import bigfish.wire.Incoming;
import bigfish.wire.Outgoing;
import java.io.IOException;
import java.io.OutputStream;

/** One run of the program, from its request to its report. */
final class Run {
  /** The latest run, through which rewritten code finds its draws and its clock. */
  static volatile Run current;

  final String[] args;
  final Draws draws;
  final Clocks clocks;
  final Console console;
  final Watch watch;
  private final long budget;
  private final OutputStream out;

  /** `exited`, `crashed` or a limit. Null until the run ends; the first ending stands. */
  private volatile String ending;

  private int exitCode;
  private long steps;
  private Trace trace = Trace.NONE;
  private volatile boolean reported;

  Run(Incoming request, Limits limits, OutputStream out) {
    args = request.texts();
    console = new Console(out, limits, request.bytes());
    double[] tape = request.numbers();
    int repeats = request.integer();
    int seed = request.integer();
    budget = (long) request.number();
    draws = new Draws(tape, repeats, seed, request.integer());
    watch = request.flag() ? new Watch(request) : Watch.NONE;
    clocks = new Clocks(seed);
    this.out = out;
  }

  void start() {
    console.install();
    Steps.left = budget;
    Steps.runNumber++;
    Watch.current = watch;
    current = this;
  }

  boolean hasEnded() {
    return ending != null;
  }

  boolean isReported() {
    return reported;
  }

  /** Whether the JVM may be in a state that a fresh one would not be in. */
  boolean ranOutOfMemory() {
    return "memory".equals(ending);
  }

  /** Ends the run, unless it has ended. From here on, nothing is printed and every step throws. */
  synchronized void end(String how, int code, Trace where) {
    if (ending == null) {
      steps = budget - Math.max(0, Steps.left);
      exitCode = code;
      trace = where;
      ending = how;
    }
    Steps.left = 0;
  }

  /** Ends the run at a limit that the calling thread has reached, and gives the error to unwind it with. */
  Error stop(String limit) {
    end(limit, 0, hasEnded() ? Trace.NONE : new Trace("", new Throwable().getStackTrace()));
    return Stop.INSTANCE;
  }

  void crash(Throwable thrown) {
    if (hasEnded()) return;
    Throwable cause = thrown instanceof ExceptionInInitializerError ? thrown.getCause() : thrown;
    if (cause instanceof OutOfMemoryError) Leftovers.freeReserve();
    String how = cause instanceof OutOfMemoryError ? "memory" : "crashed";
    end(cause instanceof StackOverflowError ? "stack" : how, 1, Trace.of(cause == null ? thrown : cause));
  }

  /** Sends the report, and with `retire` ends the JVM. Returns whether the run was stopped at a limit. */
  synchronized boolean report(double seal, boolean retire) throws IOException {
    if (reported) return false;
    reported = true;
    Outgoing report = new Outgoing().text(ending).integer(exitCode).number(steps).flag(retire);
    console.addTo(report);
    draws.addTo(report);
    trace.addTo(report);
    watch.addTo(report);
    try {
      report.send(out, seal);
      if (retire) out.flush();
    } catch (IOException closed) {
      // The program closed the JVM's own standard output. Node takes the exit code for its report.
      Runtime.getRuntime().halt(exitCode);
    }
    if (retire) Runtime.getRuntime().halt(0);
    return !ending.equals("exited") && !ending.equals("crashed");
  }
}
