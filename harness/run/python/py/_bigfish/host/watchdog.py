"""Ends a run that steps cannot, as one that is stuck inside the library. It reports the run and ends the host."""

import sys
from _thread import get_ident, start_new_thread
from time import process_time, sleep

from ..ending import frames_from
from ..limits import is_over_memory, limit_cpu

TICK_SECONDS = 0.05


def start_watchdog(host):
    start_new_thread(watch, (host, get_ident()))


def watch(host, main_thread):
    watched = cpu_at_start = None
    while True:
        try:
            # One long operation, such as `sum(range(10**12))`, lets no other thread run. The system then steps in.
            limit_cpu(process_time() + host.cpu_seconds + TICK_SECONDS)
            sleep(TICK_SECONDS)
            host.out.flush()
            run = host.current
            if run is not watched:
                watched, cpu_at_start = run, process_time()
            if run is None:
                continue
            if run.log is not None:
                del run.log[run.longest_log :]
            is_full = is_over_memory(host.program.megabytes)
            if is_full or process_time() - cpu_at_start > host.cpu_seconds:
                frames = frames_from(sys._current_frames().get(main_thread), host.program.files)
                host.abandon(run, ("memory" if is_full else "cpu", 0, "", frames))
        except Exception:
            pass  # The program has used up the memory. The next tick tries again, and Node keeps a clock of its own.
