"""One run's standard streams. Closing them closes nothing of the host's."""

import io
import sys

from ..code.instrument import STDERR, STDOUT

KEPT_ERROR_BYTES = 4096


class Console:
    def __init__(self, run, typed):
        self.run = run
        self.typed = typed.splitlines(keepends=True)
        self.room = run.host.output_bytes
        self.blank_lines = run.host.blank_lines
        self.errors = b""
        self.was_read = self.is_mid_line = self.is_mute = False
        # A log tells how much had been printed at each moment. Otherwise text gathers in the wrapper, which is quick.
        options = {"encoding": "utf-8", "newline": "\n", "write_through": run.log is not None}
        self.stdout = io.TextIOWrapper(Screen(self, 1), line_buffering=run.host.is_careful, **options)
        self.stderr = io.TextIOWrapper(Screen(self, 2), errors="backslashreplace", **options)
        sys.stdin = sys.__stdin__ = io.TextIOWrapper(Keyboard(self, 0), "utf-8")
        sys.stdout = sys.__stdout__ = self.stdout
        sys.stderr = sys.__stderr__ = self.stderr

    def flush(self):
        for stream in (getattr(sys, "stdout", None), self.stdout, self.stderr):
            try:
                stream.flush()
            except BaseException:
                pass  # The program closed or replaced it, or it has reached the limit.

    def write(self, descriptor, data):
        if self.is_mute or not data:
            return
        run, kept = self.run, data[: self.room]
        self.room -= len(kept)
        if run.log is not None:
            run.log.append(4 * len(kept) + (STDOUT if descriptor == 1 else STDERR))
        if descriptor == 1:
            self.is_mid_line = not kept.endswith(b"\n")
            run.host.print(kept)
        else:
            self.errors += kept[: KEPT_ERROR_BYTES - len(self.errors)]
        if len(kept) < len(data):
            self.is_mute = True
            run.stop("output")

    def read_line(self):
        """Types the next line, or presses Enter, unless the input has ended."""
        self.was_read = True
        self.flush()
        # A terminal shows the Enter, so what follows is not on the question's line.
        if self.typed or self.is_mid_line:
            self.write(1, b"\n")
        if self.typed:
            return self.typed.pop(0)
        self.blank_lines -= 1
        return b"\n" if self.blank_lines >= 0 else b""


class Stream(io.BufferedIOBase):
    def __init__(self, console, descriptor):
        self.console = console
        self.descriptor = descriptor

    def fileno(self):
        return self.descriptor


class Screen(Stream):
    def writable(self):
        return True

    def write(self, data):
        self.console.write(self.descriptor, bytes(data))
        return len(data)


class Keyboard(Stream):
    unread = b""

    def readable(self):
        return True

    def read1(self, size=-1):
        line = self.unread or self.console.read_line()
        size = len(line) if size < 0 else size
        self.unread = line[size:]
        return line[:size]

    def read(self, size=-1):
        return b"".join(iter(self.read1, b"")) if size is None or size < 0 else self.read1(size)
