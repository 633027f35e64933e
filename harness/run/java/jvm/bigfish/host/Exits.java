package bigfish.host;

import java.util.ArrayDeque;
import java.util.Deque;

/** Stands in for the ways to end the JVM, which end only the run. */
public final class Exits {
  private static final Deque<Thread> HOOKS = new ArrayDeque<>();

  private Exits() {}

  public static void exit(int code) {
    exit(Run.current, code);
    throw Stop.INSTANCE;
  }

  public static void exit(Runtime runtime, int code) {
    exit(code);
  }

  public static void halt(Runtime runtime, int code) {
    HOOKS.clear();
    exit(code);
  }

  public static void addShutdownHook(Runtime runtime, Thread hook) {
    HOOKS.add(hook);
  }

  static void exit(Run run, int code) {
    for (Thread hook; (hook = HOOKS.poll()) != null; ) {
      if (run.hasEnded() || hook.getState() != Thread.State.NEW) continue;
      hook.start();
      Threads.await(hook, run);
    }
    run.end("exited", code & 0xff, Trace.NONE);
  }
}
