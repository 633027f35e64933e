"""Stands in for a student's terminal and desktop, in the same way whatever the grader has installed."""

import os
import sys

WINDOWS = {"tkinter", "turtle", "pygame"}
STOOD_IN = WINDOWS | {"msvcrt", "winsound"}
SHELLS = {"cmd", "command", "powershell", "pwsh", "sh", "bash", "zsh"}
# As in `cls||clear` and `pause>nul`.
BETWEEN_WORDS = str.maketrans(dict.fromkeys("\"'|&;>", " "))
SCREEN_COMMANDS = {
    "cls",
    "clear",
    "clear-host",
    "reset",
    "pause",
    "read",
    "tput",
    "color",
    "title",
    "mode",
    "chcp",
}


class NoScreenError(RuntimeError):
    """See needsScreen in exceptions.ts."""


def is_for_the_screen(command):
    """Whether a command only tends the terminal, perhaps by way of a shell. An empty one turns on Windows' colours."""
    text = " ".join(map(str, command)) if isinstance(command, (list, tuple)) else str(command)
    for word in text.lower().translate(BETWEEN_WORDS).split():
        program = word.rpartition("/")[2].partition(".")[0]
        is_flag = word[0] in "-/" and word[1:].isalpha()
        if program not in SHELLS and not is_flag:
            return program in SCREEN_COMMANDS
    return not text.strip()


def stand_in_for_terminal():
    os.system = unless_for_the_screen(os.system, lambda _: 0)
    os.get_terminal_size = lambda *_: os.terminal_size((80, 24))
    subprocess = sys.modules.get("subprocess")
    if subprocess:
        subprocess.call = unless_for_the_screen(subprocess.call, lambda _: 0)
        subprocess.run = unless_for_the_screen(
            subprocess.run, lambda command: subprocess.CompletedProcess(command, 0)
        )


def unless_for_the_screen(start, done):
    def stand_in(*values, **options):
        command = values[0] if values else options.get("args", options.get("command"))
        return done(command) if is_for_the_screen(command) else start(*values, **options)

    return stand_in


def fill_stand_in(module, unbound):
    """`unbound` are the names that a program uses and never defines, which an import with a * must give it."""
    if module.__name__ == "msvcrt":
        module.getch = module.getche = lambda: (sys.stdin.readline(), b"\r")[1]
        module.getwch = module.getwche = lambda: (sys.stdin.readline(), "\r")[1]
        module.kbhit = lambda: True
    elif module.__name__ == "winsound":
        module.Beep = module.MessageBeep = module.PlaySound = lambda *_: None
    else:
        module.__getattr__ = lambda name: (
            still_unbound(unbound) if name == "__all__" else part_of_window(name)
        )


def still_unbound(names):
    """An earlier import with a * may have given the importing module some of them."""
    return list(set(names) - sys._getframe(2).f_globals.keys())


def part_of_window(name):
    if name.startswith("__"):
        raise AttributeError(name)
    return NoScreenError if name in ("TclError", "Terminator", "error") else Window


class AnyPart(type):
    def __getattr__(cls, name):
        return part_of_window(name)


class Window(metaclass=AnyPart):
    """It can be named and extended, but not called."""

    def __init__(self, *_, **__):
        raise NoScreenError("There is no screen on which to open a window.")
