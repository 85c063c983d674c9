"""A solution that has been judged, and the means to try it again in other ways."""

import os
import re
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

from ojsuite.core.model import CaseResult
from ojsuite.core.process.lane import Lane
from ojsuite.core.process.launch import Program
from ojsuite.core.saved import read_bytes
from ojsuite.core.text import decode
from ojsuite.explain.model import Cause
from ojsuite.judging.result import Grading
from ojsuite.runtime.programs.build import build
from ojsuite.runtime.programs.recipe import known_language

Frame = tuple[str, int]  # A file, as a tool names it, and a line in it.

LITERAL = r""""(?:\\\r?\n|\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"""
RAW_STRING = r'R"(?P<fence>\w*)\([\s\S]*?\)(?P=fence)"'
NOT_CODE = rf"//.*|/\*[\s\S]*?\*/|{RAW_STRING}|{LITERAL}"
NOT_PYTHON_CODE = rf"#.*|(?P<fence>\"{{3}}|'{{3}})[\s\S]*?(?P=fence)|{LITERAL}"


class Suspect:
    def __init__(self, grading: Grading, failure: CaseResult) -> None:
        """`failure` is the case to explain. For a CE, it holds only what the compiler said."""
        self.grading, self.failure = grading, failure
        self.result, self.toolchain = grading.result, grading.toolchain
        self.problem = grading.problem.without_hints()
        self.case = failure.case._replace(keep=None)
        self.source = self.problem.source_of(self.result.solution)
        self.language = known_language(self.source)
        self.language_key = self.language.key if self.language else ""
        self.is_c_or_cpp = self.language_key in ("c", "cpp")

    @cached_property
    def text(self) -> str:
        """The source, if that is one file."""
        return decode(read_bytes(self.source.path)) if self.source.path.is_file() else ""

    @cached_property
    def code(self) -> str:
        """The source with no comments, and with each literal as "". Its lines keep their places."""

        def blank_out(found: re.Match[str]) -> str:
            newlines = "\n" * found[0].count("\n")
            return newlines if found[0].startswith(("/", "#")) else f'""{newlines}'

        is_python = self.language_key.startswith("python")
        return re.sub(NOT_PYTHON_CODE if is_python else NOT_CODE, blank_out, self.text)

    def build(self, lane: Lane, *flags: str, checked: bool = False) -> Program:
        if self.grading.program and not flags and not checked:
            return self.grading.program
        toolchain = self.toolchain._replace(checked=checked, probe=(*self.toolchain.probe, *flags))
        return build(lane, self.source, self.problem.limits, toolchain)

    def blame(self, message: str, frames: Iterable[Frame] = (), gist: str = "") -> Cause:
        """Return a cause at the innermost of the frames that is in one of the user's own files."""
        for name, line in frames:
            if file := self.find_own_file(name):
                return Cause(message, self.case.name, file, line, gist)
        return Cause(message, self.case.name, gist=gist)

    def blame_line(self, message: str, line: int, gist: str = "") -> Cause:
        """Return a cause at this line of the source."""
        return Cause(message, self.case.name, self.source.path, line, gist)

    def find_own_file(self, name: str) -> Path | None:
        """Return the user's file that a tool means by this name, if it means one."""
        solution = self.result.solution
        beside = (solution if solution.is_dir() else solution.parent) / os.path.basename(name)
        if os.path.realpath(name) in map(os.path.realpath, self.result.headers):
            return Path(name)
        if os.path.isfile(beside) and (
            not os.path.isfile(name) or beside.samefile(name) or beside == solution
        ):
            return beside
        if not os.path.dirname(name) and name.endswith(solution.suffix or "/"):
            return solution  # Java's source goes by the name of its class.
        return None


def line_of(found: re.Match[str]) -> int:
    """Return the number of the line on which a match starts."""
    return found.string.count("\n", 0, found.start()) + 1
