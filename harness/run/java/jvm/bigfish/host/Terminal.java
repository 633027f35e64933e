package bigfish.host;

import java.io.ByteArrayOutputStream;
import java.io.Flushable;
import java.io.IOError;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Locale;

/** Stands in for java.io.Console, which a student has at a terminal, and a process on a pipe has not. */
public final class Terminal implements Flushable {
  private static final Terminal ONLY = new Terminal();

  private Terminal() {}

  public static Terminal console() {
    return ONLY;
  }

  public String readLine() {
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    try {
      for (int next; (next = Console.KEYBOARD.read()) != '\n'; line.write(next)) {
        if (next < 0) return null;
      }
    } catch (IOException impossible) {
      throw new IOError(impossible);
    }
    // A terminal shows the Enter, so what follows is not on the prompt's line.
    System.out.println();
    return line.toString(StandardCharsets.UTF_8);
  }

  public String readLine(String prompt, Object... values) {
    return format(prompt, values).readLine();
  }

  public String readLine(Locale locale, String prompt, Object... values) {
    return format(locale, prompt, values).readLine();
  }

  public char[] readPassword() {
    String line = readLine();
    return line == null ? null : line.toCharArray();
  }

  public char[] readPassword(String prompt, Object... values) {
    return format(prompt, values).readPassword();
  }

  public char[] readPassword(Locale locale, String prompt, Object... values) {
    return format(locale, prompt, values).readPassword();
  }

  public Terminal format(String text, Object... values) {
    return format(Locale.getDefault(), text, values);
  }

  public Terminal format(Locale locale, String text, Object... values) {
    System.out.format(locale, text, values);
    return this;
  }

  public Terminal printf(String text, Object... values) {
    return format(text, values);
  }

  public Terminal printf(Locale locale, String text, Object... values) {
    return format(locale, text, values);
  }

  /** It keeps nothing back, since each call gives another. */
  public PrintWriter writer() {
    return new PrintWriter(
        new Writer() {
          @Override
          public void write(char[] text, int start, int length) {
            System.out.print(new String(text, start, length));
          }

          @Override
          public void flush() {}

          @Override
          public void close() {}
        });
  }

  public Reader reader() {
    return new InputStreamReader(Console.KEYBOARD, charset());
  }

  public Charset charset() {
    return StandardCharsets.UTF_8;
  }

  public boolean isTerminal() {
    return true;
  }

  @Override
  public void flush() {}
}
