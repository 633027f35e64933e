package bigfish.host;

import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;

/** Ends a run that steps cannot: one stuck inside the JDK, or waiting for ever. It reports the run and ends the JVM. */
final class Watchdog extends Thread {
  private static final int TICK_MILLIS = 50;
  /** Ticks for which every thread must be waiting before that counts as a wait that cannot end. */
  private static final int STUCK_TICKS = 20;

  private final Limits limits;
  private final OutputStream out;
  private double handedSeal;

  private Run watched;
  private int ticks;
  private int idleTicks;
  private long stepsLeft;
  private double cpuAtStart;

  Watchdog(Limits limits, OutputStream out, double seal) {
    super(Threads.MAIN.getThreadGroup().getParent(), "watchdog");
    this.limits = limits;
    this.out = out;
    handedSeal = seal;
    setDaemon(true);
  }

  /** Returns once the seal is out of this object's fields. */
  @Override
  public synchronized void start() {
    super.start();
    try {
      while (handedSeal != 0) wait();
    } catch (InterruptedException impossible) {
      throw new IllegalStateException(impossible);
    }
  }

  @Override
  public void run() {
    double seal;
    synchronized (this) {
      seal = handedSeal;
      handedSeal = 0;
      notifyAll();
    }
    while (true) {
      try {
        Thread.sleep(TICK_MILLIS);
        tick(seal);
      } catch (InterruptedException | IOException | OutOfMemoryError | LinkageError causedByTheProgram) {
        // The next tick tries again, and Node keeps a clock of its own.
      }
    }
  }

  private void tick(double seal) throws IOException {
    out.flush();
    Run run = Run.current;
    if (run == null || run.isReported()) return;
    if (run != watched) {
      watched = run;
      ticks = idleTicks = 0;
      return;
    }
    // Reading CPU time is slow at first, so it starts only once a run has lasted a whole tick.
    if (ticks++ == 0) cpuAtStart = cpuSeconds();
    String limit = limitPassed();
    if (limit == null) return;
    Leftovers.freeReserve();
    Trace where = new Trace("", Threads.MAIN.getStackTrace());
    synchronized (run) {
      if (run.isReported()) return;
      run.end(limit, 0, where);
      // On Windows nothing else can find them once this JVM has gone.
      if (Leftovers.ON_WINDOWS) Children.end();
      run.report(seal, true);
    }
  }

  private String limitPassed() {
    if (cpuSeconds() - cpuAtStart > limits.cpuSeconds) return isHeapFilling() ? "memory" : "cpu";
    idleTicks = Steps.left == stepsLeft && allWait() ? idleTicks + 1 : 0;
    stepsLeft = Steps.left;
    return idleTicks >= STUCK_TICKS ? "wall-clock" : null;
  }

  /** Collecting a heap that is nearly full uses up the CPU limit before the heap itself. */
  private static boolean isHeapFilling() {
    Runtime runtime = Runtime.getRuntime();
    return runtime.totalMemory() - runtime.freeMemory() > runtime.maxMemory() / 3;
  }

  private static boolean allWait() {
    for (Thread thread : Threads.others()) {
      if (!waits(thread) && (!thread.isDaemon() || thread.getState() == State.RUNNABLE)) return false;
    }
    return (waits(Threads.MAIN) || Threads.isMainAwaiting()) && !Children.exist();
  }

  private static boolean waits(Thread thread) {
    return thread.getState() == State.WAITING || thread.getState() == State.BLOCKED;
  }

  private static double cpuSeconds() {
    return ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ZERO).toMillis() / 1000.0;
  }
}
