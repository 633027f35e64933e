package bigfish.host;

import bigfish.wire.Outgoing;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;

/** One run's standard streams. Closing them closes nothing of the host's. */
final class Console {
  private static final int KEPT_ERROR_BYTES = 4096;
  /** One for all runs, since java.lang.IO holds on to the first that it sees. */
  static final InputStream KEYBOARD = new Keyboard();

  private static Printer standardOutput = new Printer(false);
  private static Printer standardError = new Printer(true);

  private final OutputStream out;
  private final ByteArrayOutputStream errors = new ByteArrayOutputStream();
  /** The lines that are typed ahead of the blank ones. */
  private final ByteBuffer typed;

  private long room;
  private int linesLeft;
  private boolean wasRead;

  Console(OutputStream out, Limits limits, byte[] typed) {
    this.out = out;
    this.typed = ByteBuffer.wrap(typed);
    room = (long) limits.outputBytes;
    linesLeft = limits.blankLines;
  }

  void install() {
    System.setIn(KEYBOARD);
    System.setOut(standardOutput = standardOutput.renewed());
    System.setErr(standardError = standardError.renewed());
  }

  void addTo(Outgoing report) {
    report.flag(wasRead).bytes(errors.toByteArray());
  }

  void write(boolean forErrors, byte[] bytes, int start, int length) {
    Run run = Run.current;
    if (run.hasEnded()) throw Stop.INSTANCE;
    int count = (int) Math.min(length, room);
    room -= count;
    run.watch.log(forErrors ? Watch.STDERR : Watch.STDOUT, count);
    try {
      if (forErrors) errors.write(bytes, start, Math.min(count, KEPT_ERROR_BYTES - errors.size()));
      else out.write(bytes, start, count);
    } catch (IOException closedByTheProgram) {
      // A PrintStream throws none.
    }
    if (count < length) throw run.stop("output");
  }

  /** Gives one line for each read, so that a new Scanner for each question finds a line too. */
  private static final class Keyboard extends InputStream {
    private boolean justRead;

    @Override
    public int read() {
      Console console = Run.current.console;
      console.wasRead = true;
      justRead = true;
      if (!console.typed.hasRemaining()) return console.linesLeft-- > 0 ? '\n' : -1;
      int next = console.typed.get() & 0xff;
      // A terminal shows the Enter, so what follows is not on the question's line.
      if (next == '\n') System.out.println();
      return next;
    }

    @Override
    public int read(byte[] bytes, int start, int length) {
      int count = 0;
      for (int next = 0; count < length && next != '\n'; count++) {
        if ((next = read()) < 0) return -1;
        bytes[start + count] = (byte) next;
      }
      return count;
    }

    /** A reader that fills its buffer asks once, and must get no more. A program that polls asks again. */
    @Override
    public int available() {
      boolean ready = !justRead && Run.current.console.linesLeft > 0;
      justRead = false;
      return ready ? 1 : 0;
    }
  }
}
