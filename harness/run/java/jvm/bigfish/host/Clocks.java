package bigfish.host;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.Calendar;
import java.util.Date;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;

/** One run's clock, set by its seed. The static methods stand in for the JDK's. */
public final class Clocks {
  private static final long EARLIEST = TimeUnit.SECONDS.toNanos(1_700_000_000);
  private static final long SPAN = TimeUnit.DAYS.toNanos(1000);

  private final SplittableRandom jitter;
  private long nanos;
  private long reads;

  Clocks(int seed) {
    jitter = new SplittableRandom(~(long) seed << 32);
    nanos = EARLIEST + jitter.nextLong(SPAN);
  }

  /** Each read moves the clock on, and by more each time, so that a loop that waits on it ends in few steps. */
  public static long nanoTime() {
    Clocks clock = Run.current.clocks;
    return clock.nanos += 1 + clock.jitter.nextInt(50_000) + 100 * clock.reads++;
  }

  public static long currentTimeMillis() {
    return nanoTime() / 1_000_000;
  }

  public static Instant instant() {
    return Instant.ofEpochSecond(0, nanoTime());
  }

  public static LocalTime localTime() {
    return localDateTime().toLocalTime();
  }

  public static LocalDateTime localDateTime() {
    return LocalDateTime.ofInstant(instant(), ZoneOffset.UTC);
  }

  public static ZonedDateTime zonedDateTime() {
    return instant().atZone(ZoneOffset.UTC);
  }

  public static Clock clock() {
    return new RunClock(ZoneOffset.UTC);
  }

  public static Calendar calendar() {
    Calendar calendar = Calendar.getInstance();
    calendar.setTimeInMillis(currentTimeMillis());
    return calendar;
  }

  public static void sleep(long millis) throws InterruptedException {
    if (millis < 0) throw new IllegalArgumentException("timeout value is negative");
    Run.current.clocks.nanos += Math.min(TimeUnit.MILLISECONDS.toNanos(millis), TimeUnit.DAYS.toNanos(1));
    Threads.pause(millis);
  }

  public static void sleep(long millis, int nanos) throws InterruptedException {
    sleep(millis);
  }

  public static void sleep(Duration duration) throws InterruptedException {
    sleep(Math.max(0, duration.toMillis()));
  }

  public static void sleep(TimeUnit unit, long count) throws InterruptedException {
    sleep(Math.max(0, unit.toMillis(count)));
  }

  boolean wasRead() {
    return reads > 0;
  }

  /** Stands in for `new Date()`. */
  public static class Now extends Date {
    private static final long serialVersionUID = 1;

    public Now() {
      super(currentTimeMillis());
    }

    public Now(long millis) {
      super(millis);
    }
  }

  private static final class RunClock extends Clock {
    private final ZoneId zone;

    RunClock(ZoneId zone) {
      this.zone = zone;
    }

    @Override
    public ZoneId getZone() {
      return zone;
    }

    @Override
    public Clock withZone(ZoneId other) {
      return new RunClock(other);
    }

    @Override
    public Instant instant() {
      return Clocks.instant();
    }
  }
}
