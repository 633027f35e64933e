package bigfish.host;

import java.util.ArrayList;
import java.util.List;

/** The threads that a program starts. */
final class Threads implements Thread.UncaughtExceptionHandler {
  private static final int MOST_NAPS = 100;
  private static final long LEAVING_NANOS = 200_000_000;

  static final Thread MAIN = Thread.currentThread();
  private static int naps;
  private static volatile boolean mainAwaiting;

  static {
    Thread.setDefaultUncaughtExceptionHandler(new Threads());
  }

  /** All but the main one. The JDK's shared pool idles between runs, and is no one's. */
  static List<Thread> others() {
    ThreadGroup group = MAIN.getThreadGroup();
    int count = group.activeCount();
    if (count == 1) return List.of();
    Thread[] all = new Thread[2 * count];
    List<Thread> others = new ArrayList<>();
    for (int i = group.enumerate(all) - 1; i >= 0; i--) {
      if (all[i] != MAIN && !all[i].getName().startsWith("ForkJoinPool.commonPool")) others.add(all[i]);
    }
    return others;
  }

  /** A sleep takes no time, but threads that take turns by sleeping must still get their turns. */
  static void pause(long millis) throws InterruptedException {
    if (Thread.interrupted()) throw new InterruptedException("sleep interrupted");
    if (Thread.currentThread().isDaemon()) Thread.sleep(millis);
    else if (naps++ < MOST_NAPS && !others().isEmpty()) Thread.sleep(Math.min(millis, 1));
  }

  static void awaitOthers(Run run) {
    for (boolean waited = true; waited && !run.hasEnded(); ) {
      waited = false;
      for (Thread thread : others()) {
        if (thread.isDaemon()) continue;
        await(thread, run);
        waited = true;
      }
    }
  }

  static void await(Thread thread, Run run) {
    mainAwaiting = true;
    while (thread.isAlive() && !run.hasEnded()) joinBriefly(thread);
    mainAwaiting = false;
  }

  /** Whether the main thread is done with the program, and only waits for another. */
  static boolean isMainAwaiting() {
    return mainAwaiting;
  }

  /** Wakes the threads of a run that has ended, whose next step then throws. Returns whether all have gone. */
  static boolean endOthers() {
    naps = 0;
    long start = System.nanoTime();
    for (List<Thread> left; !(left = others()).isEmpty(); joinBriefly(left.get(0))) {
      if (System.nanoTime() - start > LEAVING_NANOS) return false;
      Steps.left = 0;
      for (Thread thread : left) thread.interrupt();
    }
    Thread.interrupted();
    return true;
  }

  @Override
  public void uncaughtException(Thread thread, Throwable thrown) {
    if (Run.current != null && Run.current.hasEnded()) return;
    System.err.print("Exception in thread \"" + thread.getName() + "\" ");
    thrown.printStackTrace();
  }

  private static void joinBriefly(Thread thread) {
    try {
      thread.join(10);
    } catch (InterruptedException meantForTheProgram) {
      // Its main method is over, so there is nothing to tell.
    }
  }
}
