"""What the system can do to hold a program to its limits. Windows has no `resource`, and macOS ignores part of it."""

import sys

try:
    import resource
except ImportError:
    resource = None

MEGABYTE = 1024 * 1024
# What Python itself and a few threads' stacks take, beside the program's data.
OWN_MEGABYTES = 48
# Deeper than this, an interpreter that recurses in C would overrun its stack and die with nothing to show.
DEEPEST = 100_000 if sys.version_info >= (3, 11) else 2_000 if sys.platform == "win32" else 10_000
USUAL_DEPTH = 1000

set_recursion_limit = sys.setrecursionlimit


def limit_memory(megabytes):
    """Past it, Linux makes Python raise MemoryError."""
    if resource and sys.platform == "linux":
        lower(resource.RLIMIT_DATA, int((megabytes + OWN_MEGABYTES) * MEGABYTE))


def limit_cpu(seconds):
    """The system ends the process once it has used this much in all."""
    if resource:
        lower(resource.RLIMIT_CPU, int(seconds) + 1)


def limit_recursion():
    sys.setrecursionlimit = lambda limit: set_recursion_limit(min(limit, DEEPEST))


def room_for_trees(walk):
    """A long chain of `elif` is a deep tree."""

    def with_room(*values, **options):
        usual = sys.getrecursionlimit()
        set_recursion_limit(min(DEEPEST, 10_000))
        try:
            return walk(*values, **options)
        finally:
            set_recursion_limit(usual)

    return with_room


def is_over_memory(megabytes):
    """For the systems on which `limit_memory` does nothing."""
    return sys.platform != "linux" and peak_bytes() > (megabytes + OWN_MEGABYTES) * MEGABYTE


def peak_bytes():
    if resource:
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    if sys.platform != "win32":
        return 0
    import ctypes

    # PROCESS_MEMORY_COUNTERS is two DWORDs and eight sizes, of which the last is PeakPagefileUsage.
    counters = (ctypes.c_size_t * (8 + 8 // ctypes.sizeof(ctypes.c_size_t)))()
    this_process = ctypes.c_void_p(-1)
    ctypes.windll.kernel32.K32GetProcessMemoryInfo(this_process, counters, ctypes.sizeof(counters))
    return counters[-1]


def lower(kind, value):
    hard = resource.getrlimit(kind)[1]
    resource.setrlimit(kind, (value if hard == resource.RLIM_INFINITY else min(value, hard), hard))
