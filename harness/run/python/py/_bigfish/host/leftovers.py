"""Undoes what a run did to the interpreter and to its scratch folder. No fork is needed, which Windows lacks."""

import gc
import os
import sys
from types import FunctionType, ModuleType

from ..limits import USUAL_DEPTH, set_recursion_limit

ALWAYS = ("builtins", "sys")
# From a module to its objects, and on to their lists: as far as `logging.Logger.manager.loggerDict`.
DEPTH = 3
# The host's frames lie under the program's.
OWN_FRAMES = 8
IS_PYTHON_CLASS = 1 << 9


class Leftovers:
    def __init__(self, program, collects):
        """`collects` is for a program whose garbage may still act, by a `__del__` or an open file."""
        self.program = program
        self.collects = collects
        self.saved, self.classes = [], []
        self.seen = {id(sys.modules), id(sys.path_importer_cache), id(program)}
        # `import os.path` gives a program `os` too.
        for name in (*ALWAYS, *program.libraries, *(each.partition(".")[0] for each in program.libraries)):
            self.remember(sys.modules.get(name), DEPTH)
        signal = sys.modules.get("signal") if "signal" in program.libraries else None
        self.handlers = signal and {number: signal.getsignal(number) for number in signal.valid_signals()}
        self.clear()

    def remember(self, thing, depth):
        if id(thing) in self.seen or isinstance(thing, FunctionType):
            return
        self.seen.add(id(thing))
        if type(thing) in (list, dict, set):
            self.saved.append((thing, thing.copy()))
            return
        members = getattr(thing, "__dict__", None)
        if isinstance(thing, type) and thing.__flags__ & IS_PYTHON_CLASS:
            self.classes.append((thing, members, dict(members)))
        elif type(members) is dict:
            self.saved.append((members, members.copy()))
        else:
            return
        # What a module or a class keeps private is its caches, and the modules that it uses are not the program's.
        is_namespace = isinstance(thing, (type, ModuleType))
        for name, value in list(members.items()) if depth > 0 else ():
            if not (is_namespace and name.startswith("_")) and (
                name == "path" or not isinstance(value, ModuleType)
            ):
                self.remember(value, depth - 1)

    def clear(self):
        for thing, saved in self.saved:
            if thing != saved:
                restore(thing, saved)
        for owner, members, saved in self.classes:
            if members != saved:
                restore_class(owner, members, saved)
        set_recursion_limit(USUAL_DEPTH + OWN_FRAMES)
        sys.settrace(None)
        sys.setprofile(None)
        gc.enable()
        self.reset_hidden_state()

    def reset_hidden_state(self):
        libraries, modules = self.program.libraries, sys.modules
        if "decimal" in libraries:
            modules["decimal"].setcontext(modules["decimal"].Context())
        if "locale" in libraries:
            modules["locale"].setlocale(modules["locale"].LC_ALL, "C")
        if self.handlers:
            signal = modules["signal"]
            getattr(signal, "alarm", int)(0)
            for number, handler in self.handlers.items():
                if signal.getsignal(number) != handler:
                    signal.signal(number, handler)

    def unload(self):
        self.program.unload()
        if self.collects:
            gc.collect()

    def renew_scratch(self):
        os.chdir(self.program.scratch)
        empty(".")
        for path, contents in self.program.data.items():
            try:
                os.makedirs(os.path.dirname(path) or ".", exist_ok=True)
                with open(path, "wb") as file:
                    file.write(contents)
            except OSError:
                pass  # No file can have this name here, as the program will find.


def restore(thing, saved):
    if type(thing) is list:
        thing[:] = saved
    elif type(thing) is set:
        thing.intersection_update(saved)
        thing.update(saved)
    else:
        # It is never empty on the way, since the watchdog may be reading it.
        thing.update(saved)
        for key in thing.keys() - saved.keys() if len(thing) > len(saved) else ():
            if is_submodule(thing, key):
                saved[key] = thing[key]
            else:
                del thing[key]


def is_submodule(members, key):
    """It stays imported, and so would not be put on its package again."""
    return isinstance(members[key], ModuleType) and f"{members.get('__name__')}.{key}" in sys.modules


def restore_class(owner, members, saved):
    for name in members.keys() - saved.keys():
        type.__delattr__(owner, name)
    for name, value in saved.items():
        if members.get(name, saved) is not value:
            type.__setattr__(owner, name, value)


def empty(folder):
    for name in os.listdir(folder):
        path = os.path.join(folder, name)
        if os.path.isdir(path) and not os.path.islink(path):
            empty(path)
            os.rmdir(path)
        else:
            os.remove(path)
