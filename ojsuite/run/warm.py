"""Run a Python script in a fork of the worker, which spares it the start of an interpreter.

A script runs only in the child, so nothing it does reaches the next run. The worker keeps just
the compiled code and some modules of the standard library. Solutions under `run` never come here.
"""

import atexit
import builtins
import gc
import os
import sys

from ojsuite.run import worker

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import CodeType

# Importing these has no effect that a fork would share; `random` is seeded anew in each child.
PRELOADED = frozenset({
    "array", "bisect", "collections", "copy", "dataclasses", "decimal", "enum", "fractions",
    "functools", "heapq", "itertools", "math", "operator", "random", "re", "string", "typing",
    "__future__",
})  # fmt: skip


def serve() -> None:
    scripts: dict[str, tuple[CodeType, str]] = {}

    def prepare(command: list[str]) -> "Callable[[], object]":
        script = command[1]
        if script not in scripts:
            try:
                scripts[script] = _load(script), os.path.dirname(os.path.realpath(script))
            except (SyntaxError, ValueError):  # edited since it was built; Python will say how
                return worker.cold(command)
        return lambda: _run(*scripts[script], command[1:])

    worker.serve(prepare)


def _load(script: str) -> "CodeType":
    with open(script, "rb") as file:
        code = compile(file.read(), script, "exec", dont_inherit=True)
    for name in PRELOADED.intersection(code.co_names):
        __import__(name)
    gc.freeze()  # the child's collector then leaves these pages alone
    return code


def _run(code: "CodeType", folder: str, argv: list[str]) -> None:
    """Do what `python script args` does from the script's first line to the exit."""
    os.closerange(3, 256)
    sys.argv = argv
    sys.path.insert(0, folder)
    main = sys.modules["__main__"] = type(sys)("__main__")
    vars(main).update(__file__=argv[0], __builtins__=builtins, __cached__=None, __annotations__={})
    status = 0
    try:
        exec(code, vars(main))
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
    vars(main).clear()  # files that the script left open are flushed as they are dropped
    gc.collect()
    _flush()
    os._exit(status & 0xFF)


def _flush() -> None:
    for stream in (sys.stdout, sys.__stdout__, sys.stderr):
        if stream is not None and not getattr(stream, "closed", False):
            stream.flush()
