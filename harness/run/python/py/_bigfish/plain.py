"""Runs a program once, in a process of its own, with Python's real streams, clock and randomness."""

import sys

from .code.source import parse, to_code
from .ending import ending_of
from .limits import limit_memory
from .program import Program
from .wire import Reader


def main():
    with open("../program/program", "rb") as file:
        program = Program(Reader(file.read()))
    codes = {path: to_code(path, parse(path, *source)) for path, source in program.files.items()}
    program.prepare()
    limit_memory(program.megabytes)
    # As at a terminal, so that a kill loses nothing.
    sys.stdout.reconfigure(line_buffering=True)
    try:
        program.run(codes, sys.argv[1:])
    except SystemExit:
        raise
    except BaseException as thrown:
        ending, _, error, frames = ending_of(thrown, program.files)
        # See readUncaught in exceptions.ts.
        lines = "".join(f"\n\tat {line} {name} {path}" for path, name, line in frames)
        print(f"\nUncaught ({ending}) {error}{lines}", file=sys.__stderr__)
        sys.exit(1)
