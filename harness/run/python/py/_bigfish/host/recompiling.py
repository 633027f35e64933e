"""A dataclass or a named tuple writes its methods as text and compiles them, which would cost more than the run."""
import sys
from functools import lru_cache


def compile_library_once():
    for name, run in (("dataclasses", exec), ("collections", eval)):
        if name in sys.modules:
            setattr(sys.modules[name], run.__name__, remembering(run))


def remembering(run):
    @lru_cache(maxsize=200)
    def compiled(text):
        return compile(text, "<string>", run.__name__, dont_inherit=True)

    return lambda source, *scopes: run(compiled(source) if isinstance(source, str) else source, *scopes)
