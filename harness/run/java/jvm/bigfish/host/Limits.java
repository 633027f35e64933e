package bigfish.host;

import bigfish.wire.Incoming;

/** What one run may use. */
final class Limits {
  final double cpuSeconds;
  final double outputBytes;
  final int blankLines;

  Limits(Incoming setup) {
    cpuSeconds = setup.number();
    outputBytes = setup.number();
    blankLines = setup.integer();
  }
}
