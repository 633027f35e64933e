"""
Runs one submission many times in this process, in the same conversation as the Java host: see hosted/messages.ts.
What a run prints goes to standard output as it is, and a sealed report follows it.
"""

import atexit
import gc
import os
import sys
from _thread import _count as count_threads
from _thread import allocate_lock
from os import _exit, getpid

from .. import wire
from ..code.forms import Form
from ..ending import EXITED, ending_of
from ..limits import limit_memory
from ..program import Program
from .clock import Clock, real_sleep, stand_in_for_clocks
from .draws import Draws, steer
from .gates import Gates
from .leftovers import Leftovers
from .run import Run
from .shortcuts import take_shortcuts
from .watchdog import start_watchdog

BUFFER_BYTES = 16 * 1024
RESERVE_BYTES = 4 * 1024 * 1024


def main():
    # A program that opens its standard input by number must not find the host's messages there.
    requests = open(os.dup(0), "rb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)

    def receive():
        """The end of input means that bigfish is done or gone."""
        return wire.Reader(requests.read(int.from_bytes(requests.read(4), "big")) or _exit(0))

    host = Host(receive().data, receive())
    host.send(b"")
    while True:
        host.out.flush()
        batch = receive()
        batch.bytes()  # The watched program is made here, from the same text.
        stops_left = batch.integer()
        for _ in range(batch.integer()):
            if stops_left > 0:
                stops_left -= host.perform(Run(batch, host)) not in ("exited", "crashed")


class Host:
    def __init__(self, seal, setup):
        self.seal = seal
        self.cpu_seconds, self.output_bytes = setup.number(), int(setup.number())
        self.blank_lines, self.is_careful = setup.integer(), bool(setup.integer())
        self.program = program = Program(setup)
        self.out = open(os.dup(1), "wb", BUFFER_BYTES)
        self.pid = getpid()
        self.current = None
        self.reporting = allocate_lock()
        # By whether it logs, and whether it can be edited.
        self.forms = {(False, False): Form(program.files, False)}
        usual = self.forms[False, False]
        self.gates = Gates(usual.spots)

        Draws((), 0, 0, 0, Clock(0))
        steer(usual.literals())
        program.prepare()
        stand_in_for_clocks()
        take_shortcuts()
        os._exit = self.exit_at_once
        atexit._clear()
        has_finalisers = any("__del__" in text for text, _ in program.files.values())
        self.leftovers = Leftovers(program, program.reaches_out or has_finalisers)
        self.leftovers.renew_scratch()
        start_watchdog(self)
        self.reserve = bytes(RESERVE_BYTES)
        limit_memory(program.megabytes)
        gc.freeze()

    def perform(self, run):
        """Gives its ending."""
        ending = self.attempt(self.start, run)
        if ending[0] in ("exited", "crashed"):
            self.attempt(self.wind_down, run)
        run.end(ending)
        if getpid() != self.pid:
            _exit(ending[1])
        is_fit = run.ending[0] != "memory" and self.tidy_up()
        with self.reporting:
            self.current = None
            self.report(run, not is_fit)
        return run.ending[0]

    def attempt(self, work, run):
        try:
            work(run)
            return EXITED
        except BaseException as thrown:
            if isinstance(thrown, MemoryError):
                self.reserve = None
            try:
                return run.ending or ending_of(thrown, self.program.files)
            except BaseException as second:
                return "memory" if isinstance(second, MemoryError) else "exited", 1, "", ()

    def start(self, run):
        kind = run.log is not None, run.edit is not None
        if kind not in self.forms:
            self.forms[kind] = Form(self.program.files, *kind)
        codes = self.forms[kind].edited(*run.edit) if run.edit else self.forms[kind].codes
        self.current = run
        self.program.run(codes, run.arguments)

    def exit_at_once(self, code):
        if getpid() != self.pid:
            _exit(code)
        self.current.stop("exited", code & 0xFF)

    def wind_down(self, run):
        """As Python does at its exit."""
        threading = sys.modules.get("threading")
        while threading and run.ending is None:
            waited_for = [each for each in threading.enumerate()[1:] if not each.daemon and each.is_alive()]
            if not waited_for:
                break
            waited_for[0].join(0.01)
        if "atexit" in self.program.libraries:
            atexit._run_exitfuncs()

    def tidy_up(self):
        """Whether another run may follow in this process."""
        try:
            # A thread of the program's ends at its next step.
            for _ in range(50):
                if count_threads() > 1:
                    real_sleep(0.001)
                else:
                    break
            atexit._clear()
            self.leftovers.unload()
            self.leftovers.clear()
            if self.program.reaches_out:
                self.leftovers.renew_scratch()
            return count_threads() <= 1 and not (self.is_careful and has_children())
        except BaseException:
            return False

    def abandon(self, run, ending):
        with self.reporting:
            if run is self.current:
                run.end(ending)
                self.report(run, True)

    def report(self, run, retires):
        self.send(run.report(retires))
        if retires:
            self.out.flush()
            _exit(0)

    def send(self, message):
        self.print(self.seal + wire.sized(message))

    def print(self, data):
        self.out.write(data)
        if self.is_careful:
            self.out.flush()


def has_children():
    try:
        while os.waitpid(-1, os.WNOHANG)[0] > 0:
            pass
        return True
    except (ChildProcessError, AttributeError):
        return False
