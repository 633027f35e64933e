"""Prints what bigfish must know of this interpreter, a line each. Python 2 can run it too, and so be told apart."""

import os
import sys

# A virtual environment only adds packages, which no program is given. So its base serves.
prefix = getattr(sys, "base_prefix", sys.prefix)
executable = os.path.join(prefix, "bin", "python%d.%d" % sys.version_info[:2])
if not os.path.isfile(executable):
    executable = getattr(sys, "_base_executable", None) or sys.executable

lines = ["Python %d.%d.%d" % sys.version_info[:3], os.path.realpath(executable), os.path.realpath(prefix)]
text = "\n".join(lines + [os.path.realpath(os.path.dirname(os.__file__))]) + "\n"
os.write(1, text if isinstance(text, bytes) else text.encode("utf-8", "surrogateescape"))
