package bigfish.host;

import java.io.File;
import java.nio.file.Files;
import java.util.Locale;
import java.util.Properties;

/** Undoes what a run did outside its own classes, so that the next one starts as in a new JVM. */
final class Leftovers {
  private static final int RESERVE_BYTES = 1 << 18;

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
        ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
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
    for (File entry : folder.listFiles()) {
      if (entry.isDirectory() && !Files.isSymbolicLink(entry.toPath())) empty(entry);
      entry.delete();
    }
  }
}
