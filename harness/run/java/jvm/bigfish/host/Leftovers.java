package bigfish.host;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Locale;
import java.util.Properties;
import java.util.concurrent.locks.LockSupport;

/** Undoes what a run did outside its own classes, so that the next one starts as in a new JVM. */
final class Leftovers {
  static final boolean ON_WINDOWS = File.separatorChar == '\\';

  private static final int RESERVE_BYTES = 1 << 18;
  private static final long LINGER_NANOS = 5_000_000_000L;

  /** Room to write a report in, when static fields hold the whole heap. */
  private static byte[] reserve = new byte[RESERVE_BYTES];

  private final boolean thorough;
  private final Locale locale = Locale.getDefault();
  private final Properties properties = (Properties) System.getProperties().clone();

  /** `thorough` is for a program that refers to files, processes or the JVM's settings. */
  Leftovers(boolean thorough) {
    this.thorough = thorough;
  }

  static void freeReserve() {
    reserve = null;
  }

  /** Returns whether this JVM is fit for another run. */
  boolean clear(Run run) {
    if (run.ranOutOfMemory()) return false;
    try {
      if (!Threads.endOthers()) return false;
      if (reserve == null) reserve = new byte[RESERVE_BYTES];
      if (thorough) {
        Children.end();
        empty(new File("."));
        Locale.setDefault(locale);
        System.setProperties((Properties) properties.clone());
      }
      return true;
    } catch (RuntimeException | Error unfit) {
      return false;
    }
  }

  private static void empty(File folder) {
    int kept = 0;
    for (File entry : folder.listFiles()) {
      if (entry.isDirectory() && !Files.isSymbolicLink(entry.toPath())) empty(entry);
      if (entry.delete()) continue;
      kept++;
      if (ON_WINDOWS) truncate(entry);
    }
    // On Windows a deleted file keeps its name until whoever is looking at it lets go, and cannot be made again.
    long deadline = System.nanoTime() + LINGER_NANOS;
    while (ON_WINDOWS && folder.list().length > kept && System.nanoTime() < deadline) LockSupport.parkNanos(1_000_000);
  }

  /** Windows does not delete a file that the program has left open. */
  private static void truncate(File file) {
    try {
      new FileOutputStream(file).close();
    } catch (IOException folderOrLocked) {
      // The next run finds it as it is.
    }
  }
}
