"""Run a Python script in a fork of a running interpreter, which spares it the start of one.

A script runs only in the child, so nothing it does reaches the next run. Each script has a parent
of its own, which keeps just its compiled code and the standard modules that it names. Solutions
under `run` never come here.
"""

import _signal as signal  # type: ignore[import-not-found]
import atexit
import builtins
import gc
import os
import sys

from ojsuite.process.posix import worker

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import Any

# Importing these has no effect that a fork would share; `random` is seeded anew in each child.
PRELOADED = frozenset({
    "array", "bisect", "collections", "copy", "dataclasses", "decimal", "enum", "fractions",
    "functools", "heapq", "itertools", "math", "operator", "random", "re", "string", "typing",
    "__future__",
})  # fmt: skip


def serve(script: str, socket: str) -> None:
    worker.serve(socket, prepare(script))


def prepare(script: str) -> "worker.Start":
    """A stand-in for `worker.spawn`, for commands of the form `python script ...`."""
    try:
        with open(script, "rb") as file:
            code = compile(file.read(), script, "exec", dont_inherit=True)
    except (OSError, SyntaxError, ValueError):  # changed since it was built; Python will say how
        return worker.spawn
    for name in PRELOADED.intersection(code.co_names):
        __import__(name)
    path = [os.path.dirname(os.path.realpath(script)), *sys.path]
    main = type(sys)("__main__")
    names = vars(main)
    names.update(__file__=script, __builtins__=builtins, __cached__=None, __annotations__={})

    def start(command: tuple[str, ...], variables: dict[str, str]) -> int:
        os.environ.update(variables)
        if pid := os.fork():
            return pid
        try:
            os.setpgid(0, 0)
            signal.pthread_sigmask(signal.SIG_SETMASK, ())
            os.closerange(3, 256)
            sys.modules["__main__"] = main
            sys.path = path
            sys.argv = list(command[1:])
            _run(code, names)
        finally:
            os._exit(1)

    gc.collect()
    gc.freeze()  # the child's collector then leaves these pages alone
    return start


def _run(code: "CodeType", names: "dict[str, Any]") -> None:
    """Do what Python does from a script's first line to its exit."""
    status = 0
    try:
        exec(code, names)
    except SystemExit as request:
        if request.code is not None and not isinstance(request.code, int):
            print(request.code, file=sys.stderr)
        status = request.code if isinstance(request.code, int) else int(request.code is not None)
    except BaseException:
        sys.excepthook(*sys.exc_info())
        status = 1
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    _flush()
    # Files that the script left open are flushed as they are dropped. A full collection is slow,
    # and needed only if something has lived long enough to become old.
    names.clear()
    gc.collect(2 if gc.get_objects(2) else 1)
    _flush()
    os._exit(status & 0xFF)


def _flush() -> None:
    for stream in (sys.stdout, sys.__stdout__, sys.stderr):
        if stream is not None and not getattr(stream, "closed", False):
            stream.flush()
