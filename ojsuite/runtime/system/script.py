"""Run a script in an interpreter that is already going, and end it as Python's exit would.

Any Python 3 may import this.
"""

from __future__ import annotations

import atexit
import builtins
import gc
import sys

TYPE_CHECKING = False  # importing typing would grow the worker
if TYPE_CHECKING:
    from types import CodeType

# These start nothing and remember nothing beyond their own attributes, so runs may share them.
# `random` is seeded anew for each run.
PASSIVE_MODULES = frozenset({
    "__future__", "argparse", "array", "bisect", "collections", "copy", "dataclasses", "enum",
    "fractions", "functools", "heapq", "io", "itertools", "math", "operator", "os", "random", "re",
    "string", "sys", "time", "typing",
})  # fmt: skip


def run_script(code: CodeType, arguments: list[str]) -> int:
    """Return its exit code. An error that it does not catch is raised, for Python to end on."""
    main = sys.modules["__main__"] = type(sys)("__main__")
    names = vars(main)
    names.update(__file__=code.co_filename, __cached__=None)
    names.update(__builtins__=builtins, __annotations__={})
    sys.argv = [code.co_filename, *arguments]
    try:
        exec(code, names)
    except SystemExit as request:
        if request.code is not None and not isinstance(request.code, int):
            raise
        return request.code or 0
    return 0


def end_script() -> None:
    """What Python does after a script's last line, at a small part of the cost."""
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    _flush()
    sys.stdout, sys.stderr = sys.__stdout__, sys.__stderr__  # a wrapper needs the script's globals
    # Files that the script left open are flushed as they are dropped. A full collection is slow,
    # and needed only if something has lived long enough to become old.
    vars(sys.modules["__main__"]).clear()
    gc.collect(2 if gc.get_objects(2) else 1)
    _flush()


def _flush() -> None:
    for stream in (sys.stdout, sys.__stdout__, sys.stderr):
        if stream is not None and not getattr(stream, "closed", False):
            stream.flush()
