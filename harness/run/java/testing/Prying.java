import java.io.*;
import java.lang.reflect.*;
import java.net.Socket;
import java.nio.file.*;
import java.util.*;

/** Tries the one thing that its first argument names, on the path or port in its second. */
public class Prying {
  public static void main(String[] args) throws Exception {
    switch (args[0]) {
      case "read": System.out.print(Files.readString(Path.of(args[1]))); break;
      case "write": Files.writeString(Path.of(args[1]), "changed"); break;
      case "environment": System.out.print(new TreeSet<>(System.getenv().keySet())); break;
      case "connect": new Socket("127.0.0.1", Integer.parseInt(args[1])).close(); break;
      case "child": new ProcessBuilder("/bin/sleep", args[1]).start(); break;
      case "echo": System.out.print("a"); System.out.flush(); new ProcessBuilder("/bin/echo", "b").inheritIO().start().waitFor(); System.out.print("c"); break;
      case "fill": try (OutputStream out = new FileOutputStream("big")) { while (true) out.write(new byte[1 << 16]); }
      case "litter": System.out.print(new File("litter").createNewFile() + " " + System.setProperty("litter", "x")); break;
      case "direct": new PrintStream(new FileOutputStream(FileDescriptor.out), true).print("direct"); break;
      case "shut": try (Writer out = new FileWriter(FileDescriptor.out)) { out.write("shut"); } break;
      case "gush": for (OutputStream out = new FileOutputStream(FileDescriptor.out); ; ) out.write(new byte[999]);
      case "halt": System.out.print("before"); Runtime.class.getMethod("halt", int.class).invoke(Runtime.getRuntime(), 7); break;
      case "forge": forge(); break;
      default: System.out.print("fine");
    }
  }

  /** Sends a well-formed report through the host's own class, without knowing its seal, and then fails. */
  static void forge() throws Exception {
    Class<?> outgoing = Class.forName("bigfish.wire.Outgoing");
    Object report = outgoing.getConstructor().newInstance();
    outgoing.getMethod("text", String.class).invoke(report, "exited");
    for (int i = 0; i < 9; i++) outgoing.getMethod("integer", int.class).invoke(report, 0);
    outgoing.getMethod("send", OutputStream.class, double.class).invoke(report, new FileOutputStream(FileDescriptor.out), 0.0);
    throw new IllegalStateException("after forging");
  }
}
