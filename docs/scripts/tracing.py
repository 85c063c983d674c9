"""Run a template or a solution, and note its variables as it goes. Figures are drawn from those."""

import io
import runpy
from collections import deque
from collections.abc import Callable
from contextlib import redirect_stdout
from copy import deepcopy
from pathlib import Path
from sys import gettrace, settrace
from types import FrameType, SimpleNamespace
from typing import Any
from unittest.mock import patch

from ojsuite.pictures.canvas import Drawing, Panel, sheet

DATA = (int, float, str, list, tuple, dict, set, deque, bytes, bytearray, type(None))


class Run:
    def __init__(self, program: Path, given: str) -> None:
        self.program, self.given = program, given
        self.rows: list[list[Any]] = [list(map(_value, row.split())) for row in given.splitlines()]
        self.names, self.output = self._run(None)
        self.end = _state(self.names)

    def on(self, given: str) -> "Run":
        return Run(self.program, given)

    def list_vertices(self) -> range:
        return range(1, self.end.n + 1)

    def list_edges_down(self) -> list[tuple[int, int]]:
        """The input's second line has the parents of the vertices from 2 on."""
        return [(parent, v) for v, parent in enumerate(self.rows[1], 2)]

    def after(self, code: str) -> list[SimpleNamespace]:
        """The variables, each time that a line which holds this code has run."""
        source = self.program.read_text("utf-8").splitlines()
        wanted = {number for number, line in enumerate(source, 1) if code in line}
        states: list[SimpleNamespace] = []
        pending: set[FrameType] = set()

        def trace(frame: FrameType, event: str, _: object) -> Any:  # noqa: ANN401
            is_own = frame.f_code.co_filename == str(self.program)
            if not is_own or frame.f_code.co_name in ("<genexpr>", "<listcomp>", "<lambda>"):
                return None
            is_wanted = event == "line" and frame.f_lineno in wanted
            is_same = is_wanted and "for " in source[frame.f_lineno - 1]  # an inlined comprehension
            if frame in pending and not is_same:
                pending.remove(frame)
                states.append(_state(frame.f_globals | dict(frame.f_locals)))
            if is_wanted:
                pending.add(frame)
            return trace

        self._run(trace)
        if not states:
            raise LookupError(f"{self.program} never runs a line with {code!r}")
        return states

    def _run(self, trace: Callable[..., Any] | None) -> tuple[dict[str, Any], str]:
        stdin, earlier = io.TextIOWrapper(io.BytesIO(self.given.encode())), gettrace()
        with (
            patch("sys.stdin", stdin),
            patch("sys.setrecursionlimit"),
            redirect_stdout(io.StringIO()) as output,
        ):
            settrace(trace)
            try:
                variables = runpy.run_path(str(self.program), run_name="__main__")
            finally:
                settrace(earlier)
        return variables, output.getvalue()


def _value(word: str) -> int | str:
    return int(word) if word.removeprefix("-").isdigit() else word


def _state(variables: dict[str, Any]) -> SimpleNamespace:
    data = {k: v for k, v in variables.items() if isinstance(v, DATA) and not k.startswith("_")}
    return SimpleNamespace(**deepcopy(data))


def alone(drawing: Drawing) -> str:
    return sheet([("", drawing)])


def in_a_row(panels: list[Panel]) -> str:
    return sheet(panels, len(panels))
