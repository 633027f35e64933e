package bigfish.host;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;

/**
 * Stands in for System.out or System.err. A plain PrintStream sends each cell of a grid through three buffers and an
 * encoder, which costs more than all the rest of a run. This one hands its text straight to the run's console.
 */
final class Printer extends PrintStream {
  private final boolean forErrors;
  /** False once it is closed, or has used the buffers that it inherits, in which something may be left. */
  private boolean isDirect = true;

  Printer(boolean forErrors) {
    super(new Screen(forErrors), false, StandardCharsets.UTF_8);
    this.forErrors = forErrors;
  }

  /** One that is fit for the next run. */
  Printer renewed() {
    return isDirect ? this : new Printer(forErrors);
  }

  @Override
  public synchronized void print(String given) {
    String text = given == null ? "null" : given;
    if (text.isEmpty()) return;
    // The two halves of a character may be printed one by one, and only the inherited encoder joins them.
    if (Character.isHighSurrogate(text.charAt(text.length() - 1))) isDirect = false;
    if (isDirect) {
      byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
      Run.current.console.write(forErrors, bytes, 0, bytes.length);
    } else {
      super.print(text);
    }
  }

  @Override
  public void print(boolean value) {
    print(String.valueOf(value));
  }

  @Override
  public void print(char value) {
    print(String.valueOf(value));
  }

  @Override
  public void print(int value) {
    print(String.valueOf(value));
  }

  @Override
  public void print(long value) {
    print(String.valueOf(value));
  }

  @Override
  public void print(float value) {
    print(String.valueOf(value));
  }

  @Override
  public void print(double value) {
    print(String.valueOf(value));
  }

  @Override
  public void print(char[] value) {
    print(String.valueOf(value));
  }

  @Override
  public void print(Object value) {
    print(String.valueOf(value));
  }

  @Override
  public void println() {
    print("\n");
  }

  @Override
  public void println(String text) {
    print((text == null ? "null" : text).concat("\n"));
  }

  @Override
  public void println(boolean value) {
    println(String.valueOf(value));
  }

  @Override
  public void println(char value) {
    println(String.valueOf(value));
  }

  @Override
  public void println(int value) {
    println(String.valueOf(value));
  }

  @Override
  public void println(long value) {
    println(String.valueOf(value));
  }

  @Override
  public void println(float value) {
    println(String.valueOf(value));
  }

  @Override
  public void println(double value) {
    println(String.valueOf(value));
  }

  @Override
  public void println(char[] value) {
    println(String.valueOf(value));
  }

  @Override
  public void println(Object value) {
    println(String.valueOf(value));
  }

  @Override
  public void close() {
    isDirect = false;
    super.close();
  }

  private static final class Screen extends OutputStream {
    private final boolean forErrors;

    Screen(boolean forErrors) {
      this.forErrors = forErrors;
    }

    @Override
    public void write(int value) {
      write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int start, int length) {
      Run.current.console.write(forErrors, bytes, start, length);
    }
  }
}
