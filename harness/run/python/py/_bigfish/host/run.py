"""One run of the program, from its request to its report. See hosted/messages.ts."""

import sys

from .. import wire
from ..ending import frames_from
from .clock import Clock
from .console import Console
from .draws import Draws


class Stop(BaseException):
    """Unwinds a program whose run has ended."""


class Run:
    def __init__(self, request, host):
        self.host = host
        self.arguments = request.texts()
        typed, tape = request.bytes(), request.numbers()
        repeats, seed = request.integer(), request.integer()
        self.budget = int(request.number())
        self.draws = Draws(tape, repeats, seed, request.integer(), Clock(seed))
        self.longest_log, self.cut, self.edit = 0, (-1, 0), None
        if request.integer():
            self.read_watch(request)
        self.log = [] if self.longest_log else None
        self.console = Console(self, typed)
        # The first ending stands.
        self.ending = None
        self.steps = 0
        self.steps_left = host.gates.open(self.budget, self.stop, self.log, *self.cut)

    def read_watch(self, request):
        self.longest_log = request.integer()
        self.cut = request.integer(), request.integer()
        if request.integer() >= 0:
            self.edit = request.text(), request.integer()
            # An edit goes by its number alone, and adds and removes no bytes.
            request.integer()
            request.bytes()

    def stop(self, limit="steps", code=0):
        if self.ending is None:
            self.end((limit, code, "", frames_from(sys._getframe(), self.host.program.files)))
        raise Stop

    def end(self, ending):
        """From here on, nothing is printed and every step raises."""
        if self.ending is not None:
            return
        self.ending = ending
        self.steps = self.budget - self.steps_left()
        self.console.flush()
        if self.console.is_mute:
            self.ending = ("output", 0, "", ending[3])
        self.console.is_mute = True
        self.host.gates.shut(self.stop)

    def report(self, retires):
        ending, code, error, frames = self.ending
        parts = [
            wire.text(ending),
            wire.integer(code),
            wire.number(self.steps),
            wire.integer(retires),
            wire.integer(self.console.was_read),
            wire.sized(self.console.errors),
            wire.numbers(self.draws.bounds),
            wire.text(error),
            wire.integer(len(frames)),
            *(wire.text(path) + wire.text(name) + wire.integer(line) for path, name, line in frames),
            wire.integers((self.log or [])[: self.longest_log]),
        ]
        return b"".join(parts)
