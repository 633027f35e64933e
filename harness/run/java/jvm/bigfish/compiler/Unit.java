package bigfish.compiler;

import java.net.URI;
import javax.tools.FileObject;
import javax.tools.SimpleJavaFileObject;

/** One source file, under the name that javac wants it to have. */
final class Unit extends SimpleJavaFileObject {
  final int index;
  /** The full names of the classes to look for in it. */
  final String[] provides;

  boolean wasRead;
  private final String name;
  private final String text;

  Unit(int index, String name, String text, String[] provides) {
    super(URI.create("unit:/" + index + "/" + name + ".java"), Kind.SOURCE);
    this.index = index;
    this.name = name;
    this.text = text;
    this.provides = provides;
  }

  /** The unit that a file from javac stands for, or null. */
  static Unit behind(FileObject file) {
    if (file instanceof Listing) return ((Listing) file).unit;
    return file instanceof Unit ? (Unit) file : null;
  }

  @Override
  public CharSequence getCharContent(boolean ignoreEncodingErrors) {
    wasRead = true;
    return text;
  }

  @Override
  public boolean isNameCompatible(String simpleName, Kind kind) {
    return kind == Kind.SOURCE && simpleName.equals(name);
  }

  /** A unit as the home of one class. javac takes a listed file to hold one, and students put several in it. */
  static final class Listing extends SimpleJavaFileObject {
    final Unit unit;
    final String className;

    Listing(Unit unit, String className) {
      super(unit.toUri(), Kind.SOURCE);
      this.unit = unit;
      this.className = className;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      return unit.getCharContent(ignoreEncodingErrors);
    }

    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
      return unit.isNameCompatible(simpleName, kind);
    }
  }
}
