package bigfish.compiler;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.JavaFileObject.Kind;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardLocation;

/** Shows javac one submission's sources as its source path, and keeps the classes that it writes. */
final class MemoryFiles extends ForwardingJavaFileManager<JavaFileManager> {
  final List<ClassFile> classes = new ArrayList<>();
  private final List<Unit> units;

  MemoryFiles(JavaFileManager jdk, List<Unit> units) {
    super(jdk);
    this.units = units;
  }

  @Override
  public boolean hasLocation(Location location) {
    return location == StandardLocation.SOURCE_PATH || super.hasLocation(location);
  }

  @Override
  public Iterable<JavaFileObject> list(Location location, String packageName, Set<Kind> kinds, boolean recurse)
      throws IOException {
    if (location != StandardLocation.SOURCE_PATH) return super.list(location, packageName, kinds, recurse);
    List<JavaFileObject> listed = new ArrayList<>();
    for (Unit unit : units) {
      for (String name : unit.provides) {
        String itsPackage = name.substring(0, Math.max(0, name.lastIndexOf('.')));
        if (itsPackage.equals(packageName)) listed.add(new Unit.Listing(unit, name));
      }
    }
    return listed;
  }

  @Override
  public String inferBinaryName(Location location, JavaFileObject file) {
    return file instanceof Unit.Listing ? ((Unit.Listing) file).className : super.inferBinaryName(location, file);
  }

  @Override
  public boolean isSameFile(FileObject one, FileObject other) {
    return one.toUri().equals(other.toUri());
  }

  @Override
  public JavaFileObject getJavaFileForOutput(Location location, String name, Kind kind, FileObject source) {
    ClassFile file = new ClassFile(name, Unit.behind(source));
    classes.add(file);
    return file;
  }

  static final class ClassFile extends SimpleJavaFileObject {
    final String name;
    final Unit unit;
    final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

    ClassFile(String name, Unit unit) {
      super(URI.create("class:/output.class"), Kind.CLASS);
      this.name = name;
      this.unit = unit;
    }

    @Override
    public OutputStream openOutputStream() {
      return bytes;
    }
  }
}
