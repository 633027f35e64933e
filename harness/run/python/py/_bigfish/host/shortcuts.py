"""Spares the library work that is nothing in one launch, and would cost more than the run in each of thousands."""

import sys
from functools import lru_cache


def take_shortcuts():
    # A dataclass or a named tuple writes its methods as text, and compiles them.
    for name, run in (("dataclasses", exec), ("collections", eval)):
        if name in sys.modules:
            setattr(sys.modules[name], run.__name__, compiling_once(run))
    if "argparse" in sys.modules:
        # It searches the disk for a translation of each phrase, and asks for the screen's size for each argument.
        import shutil

        sys.modules["argparse"]._ = str
        shutil.get_terminal_size = lru_cache(shutil.get_terminal_size)


def compiling_once(run):
    @lru_cache(maxsize=200)
    def compiled(text):
        return compile(text, "<string>", run.__name__, dont_inherit=True)

    return lambda source, *scopes: run(compiled(source) if isinstance(source, str) else source, *scopes)
