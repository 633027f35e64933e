package bigfish.host;

import java.util.Locale;
import java.util.stream.Stream;

/** The processes that a program starts. */
final class Children {
  private Children() {}

  static boolean exist() {
    return all().findAny().isPresent();
  }

  static void end() {
    all().forEach(ProcessHandle::destroyForcibly);
  }

  /** Windows gives this JVM a console, whose process counts as its child. */
  private static Stream<ProcessHandle> all() {
    return ProcessHandle.current().descendants().filter(child -> !isConsole(child));
  }

  private static boolean isConsole(ProcessHandle process) {
    return process.info().command().orElse("").toLowerCase(Locale.ROOT).endsWith("\\system32\\conhost.exe");
  }
}
