"""Starts one of the three jobs that python.ts launches in the sandbox."""

import sys

job = sys.argv.pop(1)
if job == "outline":
    from _bigfish.build.outline import main
elif job == "host":
    from _bigfish.host.serve import main
else:
    from _bigfish.plain import main

# From here on, only the standard library can be found.
del sys.path[0]
main()
