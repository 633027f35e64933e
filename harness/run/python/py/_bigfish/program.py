"""A program as artifact.ts sends it, and the loader of its modules."""

import builtins
import os
import sys
from _frozen_importlib import ModuleSpec
from _sitebuiltins import Quitter

from .limits import limit_recursion
from .screen import STOOD_IN, fill_stand_in, stand_in_for_terminal

# Importing these does something.
NOT_AHEAD = {"this", "antigravity", "idlelib", "__hello__", "__phello__", "__main__"}


class Program:
    def __init__(self, message):
        self.megabytes = message.number()
        # By path: (text, idle imports).
        self.files = dict(message.list(lambda: (message.text(), (message.text(), message.texts()))))
        # By name: (path or "", its place in the scratch folder, whether it is a package).
        self.modules = dict(
            message.list(lambda: (message.text(), (message.text(), message.text(), message.integer())))
        )
        self.entry_package = message.text()
        self.libraries = [name for name in message.texts() if name.partition(".")[0] not in NOT_AHEAD]
        self.unbound = message.texts()
        self.data = dict(message.list(lambda: (message.text(), message.bytes())))
        self.reaches_out = message.integer()
        self.scratch = os.getcwd()
        self.codes = {}
        self.loaded = []
        self.hidden = {}

    def prepare(self):
        """Imports its part of the standard library ahead of any run, and does what `site` would have done."""
        for name in self.libraries:
            try:
                __import__(name)
            except Exception:
                pass  # The program meets the same error at its own import.
        builtins.exit, builtins.quit = Quitter("exit", "Ctrl-D"), Quitter("quit", "Ctrl-D")
        stand_in_for_terminal()
        limit_recursion()
        sys.meta_path.insert(0, self)

    def run(self, codes, arguments):
        self.codes = codes
        self.hidden = {name: sys.modules.pop(name) for name in self.modules if name in sys.modules}
        sys.argv = [self.modules["__main__"][1], *arguments]
        main = sys.modules["__main__"] = type(sys)("__main__")
        main.__package__ = self.entry_package or None
        main.__builtins__ = builtins
        self.exec_module(main)

    def unload(self):
        for name in self.modules:
            sys.modules.pop(name, None)
        for module in self.loaded:
            sys.modules.pop(module.__dict__.get("__name__"), None)
        sys.modules.update(self.hidden)
        while self.loaded:
            self.loaded.pop().__dict__.clear()

    def find_spec(self, name, path=None, target=None):
        if name in self.modules:
            return ModuleSpec(name, self, is_package=bool(self.modules[name][2]))
        is_real_here = name == "msvcrt" and not self.is_importing()
        if name.partition(".")[0] in STOOD_IN and not is_real_here:
            return ModuleSpec(name, self, is_package=True)
        return None

    def is_importing(self):
        """The library tries to import msvcrt to tell whether it is on Windows, and must not be misled."""
        frame = sys._getframe(2)
        while frame and frame.f_code.co_filename.startswith("<frozen importlib"):
            frame = frame.f_back
        return frame is not None and frame.f_code.co_filename in self.files

    def create_module(self, spec):
        return None

    def exec_module(self, module):
        self.loaded.append(module)
        if module.__name__ not in self.modules:
            return fill_stand_in(module, self.unbound)
        path, place, _ = self.modules[module.__name__]
        if path:
            module.__file__ = self.scratch + os.sep + place
            exec(self.codes[path], module.__dict__)
