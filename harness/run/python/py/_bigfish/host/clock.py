"""One run's clock, set by its seed. Sleeping takes no time."""

import sys
import time
from _thread import _count as count_threads
from operator import index

SECOND = 10**9
EARLIEST = 1_700_000_000 * SECOND
SPAN = 1000 * 24 * 3600 * SECOND
MASK = 2**64 - 1

real_sleep = time.sleep


class Clock:
    current = None

    def __init__(self, seed):
        self.state = seed & MASK
        self.nanoseconds = EARLIEST + self.jitter(SPAN)
        self.reads = 0
        Clock.current = self

    def jitter(self, bound):
        self.state = (self.state + 0x9E3779B97F4A7C15) & MASK
        mixed = (self.state ^ self.state >> 30) * 0xBF58476D1CE4E5B9 & MASK
        return (mixed ^ mixed >> 27) % bound


def nanoseconds():
    """Each read moves the clock on, and by more each time, so that a loop that waits on it ends in few steps."""
    clock = Clock.current
    clock.reads += 1
    clock.nanoseconds += 1000 + clock.jitter(50_000) + 1000 * clock.reads
    return clock.nanoseconds


def seconds():
    return nanoseconds() / SECOND


def sleep(length):
    if (length if isinstance(length, float) else index(length)) < 0:
        raise ValueError("sleep length must be non-negative")
    Clock.current.nanoseconds += int(min(length, 24 * 3600) * SECOND)
    # Beside the watchdog's there are threads of the program's, which it may be waiting for.
    if count_threads() > 1:
        real_sleep(min(length, 0.001))


def stand_in_for_clocks():
    """Must come after the library's modules are imported, so that their own time-outs keep the real clock."""
    for name in ("time", "monotonic", "perf_counter", "process_time"):
        setattr(time, name, seconds)
        setattr(time, name + "_ns", nanoseconds)
    for name in ("localtime", "gmtime", "ctime"):
        setattr(time, name, now_unless_given(getattr(time, name)))
    strftime = time.strftime
    time.strftime = lambda pattern, moment=None: strftime(pattern, moment or time.localtime())
    time.sleep = sleep
    if "datetime" in sys.modules:
        stand_in_for_datetime(sys.modules["datetime"])
    if "asyncio" in sys.modules:
        skip_waits(sys.modules["selectors"].DefaultSelector)


def now_unless_given(convert):
    return lambda moment=None: convert(seconds() if moment is None else moment)


def stand_in_for_datetime(module):
    class datetime(module.datetime):
        @classmethod
        def now(cls, tz=None):
            return cls.fromtimestamp(seconds(), tz)

        @classmethod
        def utcnow(cls):
            return cls.now(module.timezone.utc).replace(tzinfo=None)

        today = now

    module.datetime = datetime


def skip_waits(selector):
    """An event loop sleeps by waiting for its files."""
    select = selector.select

    def select_at_once(self, timeout=None):
        if timeout is None:
            return select(self)
        sleep(max(0, timeout))
        return select(self, 0)

    selector.select = select_at_once
