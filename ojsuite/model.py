"""The vocabulary that loaders, the judge and reporters share."""

from enum import StrEnum
from pathlib import Path
from typing import NamedTuple


class JudgeError(Exception):
    """The judge cannot do its job. The message names the cause and the file; the exit code is 2."""


class Verdict(StrEnum):
    AC = "AC"
    WA = "WA"
    PE = "PE"
    TLE = "TLE"
    MLE = "MLE"
    OLE = "OLE"
    RE = "RE"
    CE = "CE"
    JE = "JE"
    SKIP = "SKIP"


class Limits(NamedTuple):
    seconds: float = 1
    memory_mb: float = 256
    output_mb: float = 64

    @property
    def wall_seconds(self) -> float:
        """How long a program may be asleep or blocked."""
        return max(3 * self.seconds, 1)

    @property
    def summary(self) -> str:
        return f"{self.seconds:g} s, {self.memory_mb:g} MB"

    @property
    def memory_kb(self) -> int:
        return int(self.memory_mb * 1024)

    @property
    def output_bytes(self) -> int:
        return int(self.output_mb * 1024 * 1024)

    @property
    def for_worker(self) -> tuple[float, float, int, int]:
        return self.seconds, self.wall_seconds, self.memory_kb, self.output_bytes


# For the programs that are not on trial: compilers, generators and reference solutions.
HELPER_LIMITS = Limits(seconds=60, memory_mb=2048, output_mb=1024)
CHECKER_LIMITS = Limits(seconds=10, memory_mb=2048)


class Comparison(NamedTuple):
    mode: str = "exact"
    # The rest are settings of the mode "tokens".
    absolute: float | None = None
    relative: float | None = None
    ignore_case: bool = False
    keep_spaces: bool = False


class Checker(NamedTuple):
    """A program that judges an output. `protocol` is "testlib", "kattis" or a hook of spec.py."""

    source: Path
    protocol: str
    limits: Limits = CHECKER_LIMITS


class Case(NamedTuple):
    name: str
    input: Path
    answer: Path
    comparison: Comparison | None = None  # None: the problem's
    checker_args: tuple[str, ...] = ()

    @property
    def is_sample(self) -> bool:
        return self.name.lower().startswith("sample")


class Site(NamedTuple):
    name: str = ""
    url: str = ""
    python: str = ""


class Problem(NamedTuple):
    name: str
    folder: Path
    title: str = ""
    title_zh: str = ""
    site: Site = Site()
    limits: Limits = Limits()
    time_is_open: bool = False  # a package that leaves its time limit to be derived
    comparison: Comparison = Comparison()
    checkers: tuple[Checker, ...] = ()  # if any, they decide instead of the comparison
    hinter: Checker | None = None
    cases: tuple[Case, ...] = ()
    notes: tuple[str, ...] = ()  # what the user should know before trusting the verdict


class Row(NamedTuple):
    number: int
    text: str  # ends in a newline if the line does
    cut: bool  # the line goes on past `text`


class Excerpt(NamedTuple):
    """A place in a file and the rows round it, each without its first `skipped` characters."""

    line: int
    column: int
    skipped: int
    rows: tuple[Row, ...]


class Difference(NamedTuple):
    expected: Excerpt
    actual: Excerpt
    extent: str  # how much differs


class Finding(NamedTuple):
    """A verdict with its reasons."""

    verdict: Verdict
    message: str = ""  # one line
    detail: str = ""  # a program's own words: stderr, or a checker's full message
    difference: Difference | None = None
    hint: str = ""


class CaseResult(NamedTuple):
    case: Case
    finding: Finding
    cpu_ms: int = 0
    wall_ms: int = 0
    memory_kb: int = 0

    @property
    def verdict(self) -> Verdict:
        return self.finding.verdict


class Result(NamedTuple):
    """One solution on one problem."""

    problem: Problem
    solution: Path
    cases: tuple[CaseResult, ...] = ()
    compile_error: str = ""

    @property
    def failures(self) -> list[CaseResult]:
        return [case for case in self.cases if case.verdict not in (Verdict.AC, Verdict.SKIP)]

    @property
    def passed(self) -> int:
        return sum(case.verdict == Verdict.AC for case in self.cases)

    @property
    def slowest_ms(self) -> int:
        return max((case.cpu_ms for case in self.cases), default=0)

    @property
    def verdict(self) -> Verdict:
        if self.compile_error:
            return Verdict.CE
        return next((case.verdict for case in self.failures), Verdict.AC)

    @property
    def exit_code(self) -> int:
        if any(case.verdict == Verdict.JE for case in self.cases):
            return 2
        return int(self.verdict != Verdict.AC)
