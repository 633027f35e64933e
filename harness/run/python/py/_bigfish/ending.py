"""How a program ended: (ending, exit code, error, frames), as in `RawOutcome`."""

import sys

MOST_FRAMES = 40
LONGEST_ERROR = 2000

EXITED = ("exited", 0, "", ())


def ending_of(thrown, files):
    """Does with an exception that nothing caught what Python would."""
    if isinstance(thrown, SystemExit):
        code = thrown.code
        if code is not None and not isinstance(code, int):
            sys.__stderr__.write(f"{code}\n")
            code = 1
        return "exited", (code or 0) & 0xFF, "", ()
    places = []
    trace = thrown.__traceback__
    while trace:
        places.append((trace.tb_frame.f_code, trace.tb_lineno))
        trace = trace.tb_next
    ending = "memory" if isinstance(thrown, MemoryError) else "crashed"
    if isinstance(thrown, RecursionError):
        ending = "stack"
        # The last call may have got no further than its own step.
        places.pop()
    return ending, 1, describe(thrown), own_frames(reversed(places), files)


def frames_from(frame, files):
    places = []
    while frame:
        places.append((frame.f_code, frame.f_lineno))
        frame = frame.f_back
    return own_frames(places, files)


def own_frames(places, files):
    own = [(code.co_filename, code.co_name, line or 0) for code, line in places if code.co_filename in files]
    return own[:MOST_FRAMES]


def describe(thrown):
    try:
        message = str(thrown)
    except BaseException:
        message = ""
    return (type(thrown).__name__ + (message and ": " + message))[:LONGEST_ERROR]
