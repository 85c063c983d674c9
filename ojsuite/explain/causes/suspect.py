"""A solution that has been judged, and the means to try it again in other ways."""

import os
from collections.abc import Iterable
from pathlib import Path

from ojsuite.core.model import CaseResult
from ojsuite.core.process.lane import Lane
from ojsuite.core.process.launch import Program
from ojsuite.core.saved import read_bytes
from ojsuite.core.text import decode
from ojsuite.explain.model import Cause
from ojsuite.problem.judging import source_for
from ojsuite.problem.model import Result
from ojsuite.runtime.programs.build import build
from ojsuite.runtime.programs.recipe import known_language
from ojsuite.runtime.programs.source import Toolchain

Frame = tuple[str, int]  # a file, as a tool names it, and a line


class Suspect:
    def __init__(self, result: Result, failure: CaseResult, toolchain: Toolchain) -> None:
        """`failure` is the case to explain; of a solution that has passed, it may be any."""
        self.result, self.failure, self.toolchain = result, failure, toolchain
        self.problem = result.problem._replace(hinter=None)
        self.case = failure.case._replace(keep=None)
        self.source = source_for(self.problem, result.solution)
        self.language = known_language(self.source)
        self.language_key = self.language.key if self.language else ""
        self.is_c_or_cpp = self.language_key in ("c", "cpp")

    def on(self, failure: CaseResult) -> "Suspect":
        return Suspect(self.result, failure, self.toolchain)

    def build(self, lane: Lane, *flags: str, checked: bool = False) -> Program:
        if self.result.program and not flags and not checked:
            return self.result.program
        toolchain = self.toolchain._replace(checked=checked, probe=(*self.toolchain.probe, *flags))
        return build(lane, self.source, self.problem.limits, toolchain)

    def text(self) -> str:
        """Of the source, if that is one file."""
        return decode(read_bytes(self.source.path)) if self.source.path.is_file() else ""

    def cause(self, kind: str, message: str, frames: Iterable[Frame] = ()) -> Cause:
        """At the innermost of the frames that is in one of the user's own files."""
        for name, line in frames:
            if file := self.own_file(name):
                return Cause(kind, message, self.case.name, file, line)
        return Cause(kind, message, self.case.name)

    def own_file(self, name: str) -> Path | None:
        solution = self.result.solution
        beside = (solution if solution.is_dir() else solution.parent) / os.path.basename(name)
        if os.path.realpath(name) in map(os.path.realpath, self.result.headers):
            return Path(name)
        if os.path.isfile(beside) and (
            not os.path.isfile(name) or beside.samefile(name) or beside == solution
        ):
            return beside
        if not os.path.dirname(name) and name.endswith(solution.suffix or "/"):
            return solution  # Java's source, under the name of its class
        return None
