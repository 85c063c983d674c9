"""Run a script as Python would, but rewritten, and with the recorder in place."""

from __future__ import annotations

import ast
import builtins
import io
import os
import sys
import threading
import tokenize
from typing import Any

from ojsuite.trace.python.recorder import Recorder
from ojsuite.trace.python.rewriting import RECORDER, Rewriter

SPARE_FRAMES = 50  # Our hooks need a few more than the program's deepest call.


class LineByLine(io.BufferedReader):
    """With this under sys.stdin, its position is just past the last line that was asked for."""

    def read1(self, size: int = -1) -> bytes:
        return self.readline()


def _start_and_wait(thread: threading.Thread, start: Any = threading.Thread.start) -> None:
    """A program starts a thread only to get a deeper stack, and the log has one order of steps."""
    start(thread)
    thread.join()


def serve() -> None:
    """Run the script that the arguments name, in the place of `python -c`."""
    del sys.argv[:2]
    with open(script := sys.argv[0], "rb") as file:
        data = file.read()
    # The script has compiled, so any bytes that cannot be read are in its comments.
    readable = io.BytesIO(data.decode(errors="replace").encode())
    source = data.decode(tokenize.detect_encoding(readable.readline)[0], "replace")
    tree, rewriter = ast.parse(source, script), Rewriter(source.encode().splitlines())
    tree.body = rewriter.rewrite_block(tree.body)
    code = compile(ast.fix_missing_locations(tree), script, "exec", dont_inherit=True)
    setattr(builtins, RECORDER, Recorder(rewriter.places))
    reader = LineByLine(io.FileIO(os.dup(0)))  # It outlasts an `open(0)` of the program's.
    sys.stdin = io.TextIOWrapper(reader, sys.stdin.encoding, sys.stdin.errors)
    sys.setrecursionlimit(sys.getrecursionlimit() + SPARE_FRAMES)
    sys.path[0] = os.path.dirname(script)
    threading.Thread.start = _start_and_wait  # type: ignore[method-assign,assignment]
    names = vars(sys.modules["__main__"])
    names.pop("sys")
    names["__file__"] = script
    exec(code, names)
