package bigfish.host;

import bigfish.wire.Incoming;
import bigfish.wire.Outgoing;
import java.util.Arrays;
import java.util.BitSet;

/** One run's log and cut. The watched classes call the public methods: see watch.ts, and `Watch` in program.ts. */
public final class Watch {
  static final int REACHED = 0;
  static final int LOOP_BEGAN = 1;
  static final int STDOUT = 2;
  static final int STDERR = 3;

  /** For a run that is not watched. */
  static final Watch NONE = new Watch(0, -1, 0);

  static Watch current = NONE;

  private final int longestLog;
  private final int cutSpot;
  private final BitSet begunSinceCut = new BitSet();
  private int[] log = new int[0];
  private int logged;
  private int passesLeft;
  private boolean isCut;

  Watch(Incoming request) {
    this(request.integer(), request.integer(), request.integer());
  }

  private Watch(int longestLog, int cutSpot, int passesLeft) {
    this.longestLog = longestLog;
    this.cutSpot = cutSpot;
    this.passesLeft = passesLeft;
  }

  public static void line(int spot) {
    current.log(REACHED, spot);
  }

  public static void begin(int loop) {
    Watch watch = current;
    watch.log(LOOP_BEGAN, loop);
    if (watch.isCut && loop != watch.cutSpot) watch.begunSinceCut.set(loop);
  }

  public static void pass(int spot) {
    Watch watch = current;
    watch.log(REACHED, spot);
    if (spot == watch.cutSpot && watch.passesLeft-- == 0) watch.isCut = true;
  }

  /** Whether the function must return at once. */
  public static boolean call(int function) {
    pass(function);
    return current.isCut && function == current.cutSpot;
  }

  /** What a test that can end `loop` is made on: its own `value`, or the one that leads out. */
  public static int test(int value, int leadsOut, int loop) {
    return current.isCut && !current.begunSinceCut.get(loop) ? leadsOut : value;
  }

  /** These two turn a test on references into one on a number. */
  public static int differ(Object one, Object other) {
    return one == other ? 0 : 1;
  }

  public static int exists(Object value) {
    return value == null ? 0 : 1;
  }

  void log(int event, int value) {
    if (logged < longestLog) append(4 * value + event);
  }

  private synchronized void append(int entry) {
    if (logged == log.length) log = Arrays.copyOf(log, 1024 + 2 * logged);
    log[logged++] = entry;
  }

  synchronized void addTo(Outgoing report) {
    report.integers(log, logged);
  }
}
