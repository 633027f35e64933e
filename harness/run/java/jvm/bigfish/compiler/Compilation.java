package bigfish.compiler;

import java.util.ArrayList;
import java.util.List;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;

/** One run of javac on the units `given`, with all of `units` on its source path. */
final class Compilation {
  private static final int OPTIONS_REFUSED = 64;

  final List<Diagnostic<? extends JavaFileObject>> errors;
  final List<MemoryFiles.ClassFile> classes;

  Compilation(JavaCompiler javac, JavaFileManager jdk, List<String> options, List<Unit> units, List<Unit> given) {
    MemoryFiles files = new MemoryFiles(jdk, units);
    DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
    JavaCompiler.CompilationTask task = null;
    try {
      task = javac.getTask(null, files, found, options, null, given);
    } catch (IllegalArgumentException refusal) {
      // A JDK may have dropped an old release, or have been packaged without its record of them.
      System.err.println(refusal.getMessage());
      System.exit(OPTIONS_REFUSED);
    }
    boolean built = task.call();
    classes = files.classes;
    errors = new ArrayList<>(found.getDiagnostics());
    errors.removeIf(diagnostic -> diagnostic.getKind() != Diagnostic.Kind.ERROR);
    // javac has run out of stack or memory, and has said so. It may be in no state to serve the next student.
    if (!built && errors.isEmpty()) System.exit(1);
  }
}
