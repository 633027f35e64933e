package bigfish.compiler;

import bigfish.wire.Incoming;
import bigfish.wire.Outgoing;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.tools.Diagnostic;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Compiles one submission after another, in memory. It runs none of their code. See compiler-process.ts. */
public final class CompilerServer {
  private CompilerServer() {}

  public static void main(String[] args) throws IOException {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    // Sharing this keeps its index of the JDK's classes, and nothing of any submission.
    StandardJavaFileManager jdk = javac.getStandardFileManager(null, Locale.ROOT, null);
    jdk.setLocation(StandardLocation.CLASS_PATH, List.of());

    double seal = Incoming.receive(System.in).number();
    Outgoing reply = new Outgoing();
    while (true) {
      reply.send(System.out, seal);
      System.out.flush();
      reply = compile(javac, jdk, Incoming.receive(System.in));
    }
  }

  private static Outgoing compile(JavaCompiler javac, StandardJavaFileManager jdk, Incoming request) {
    List<String> options = List.of(request.texts());
    List<Unit> units = new ArrayList<>();
    for (int count = request.integer(); units.size() < count; ) {
      units.add(new Unit(units.size(), request.text(), request.text(), request.texts()));
    }

    // Given only the entry point, javac asks for the other files as it needs them, and never sees the rest.
    Compilation compilation = new Compilation(javac, jdk, options, units, units.subList(0, 1));
    List<Unit> needed = new ArrayList<>(units);
    needed.removeIf(unit -> !unit.wasRead);
    // It can lose the errors of a file that it reads in the middle of another, so it is then given them all.
    if (needed.size() > 1) compilation = new Compilation(javac, jdk, options, units, needed);

    Outgoing reply = new Outgoing().flag(compilation.errors.isEmpty()).integer(units.size());
    for (Unit unit : units) reply.flag(unit.wasRead);
    reply.integer(compilation.errors.size());
    for (Diagnostic<? extends JavaFileObject> error : compilation.errors) {
      Unit unit = Unit.behind(error.getSource());
      reply.text(error.getCode()).text(error.getMessage(Locale.ROOT)).integer(unit == null ? -1 : unit.index);
      reply.integer((int) error.getPosition());
    }
    reply.integer(compilation.classes.size());
    for (MemoryFiles.ClassFile file : compilation.classes) {
      reply.text(file.name).integer(file.unit.index).bytes(file.bytes.toByteArray());
    }
    return reply;
  }
}
