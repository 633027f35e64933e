package bigfish.host;

import bigfish.wire.Incoming;
import bigfish.wire.Outgoing;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/**
 * Runs one submission many times in this JVM. What a run prints goes to standard output as it is, and a sealed
 * report follows it. The seal lives in local variables only, where reflection cannot reach. See hosted-program.ts.
 */
public final class Host {
  private Host() {}

  public static void main(String[] args) throws IOException {
    InputStream in = new FileInputStream(FileDescriptor.in);
    double seal = Incoming.receive(in).number();
    Incoming setup = Incoming.receive(in);
    Limits limits = new Limits(setup);
    boolean careful = setup.flag();
    Program program = new Program(setup);

    OutputStream direct = new FileOutputStream(FileDescriptor.out);
    OutputStream out = careful ? direct : new BufferedOutputStream(direct, 1 << 16);
    new Watchdog(limits, out, seal).start();
    Leftovers leftovers = new Leftovers(careful);
    new Outgoing().send(out, seal);

    while (true) {
      out.flush();
      Incoming batch = Incoming.receive(in);
      program.takeWatched(batch);
      int stopsLeft = batch.integer();
      for (int count = batch.integer(); count > 0 && stopsLeft > 0; count--) {
        Run run = new Run(batch, limits, out);
        Classes classes = program.choose(run, batch);
        run.start();
        program.run(run, classes);
        boolean clean = leftovers.clear(run);
        if (run.report(seal, !clean)) stopsLeft--;
      }
    }
  }
}
