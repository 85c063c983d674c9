"""A case, and what comes of judging it."""

from enum import StrEnum
from pathlib import Path
from typing import NamedTuple, Protocol

from ojsuite.core.process.lane import Lane
from ojsuite.core.process.launch import Limits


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


class Comparison(NamedTuple):
    # "exact", "lines" or "tokens"; or "text", which is exact but for CR and the last newline;
    # or "padded-text", which also allows blank lines at the end.
    mode: str = "exact"
    absolute: float | None = None  # tolerances, for the mode "tokens"
    relative: float | None = None
    ignore_case: bool = False
    keep_spaces: bool = False


class Verifier(Protocol):
    """The seam for whatever decides on an output in place of a comparison."""

    def check(self, lane: Lane, case: "Case", output: Path) -> "Finding": ...


class Case(NamedTuple):
    name: str
    input: Path
    answer: Path
    limits: Limits = Limits()
    verifier: Comparison | Verifier | None = Comparison()  # None: any output will do
    points: float | None = None  # None: its share of its group's
    input_file: str = ""  # where the program finds the input; empty for stdin
    output_file: str = ""
    arguments: tuple[str, ...] = ()
    files: Path | None = None  # a folder whose files the program finds in its own
    origin: str = ""  # where the user can find the input, if not at `input`
    is_sample: bool = False
    lacks_answer: bool = False  # it is run, and its output shown, but it is JE
    keep: Path | None = None  # where to put a copy of the output

    @property
    def given_files(self) -> list[tuple[Path, str]]:
        return [(self.files, "")] if self.files else []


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

    @property
    def marked_row(self) -> Row:
        return next(row for row in self.rows if row.number == self.line)


class Difference(NamedTuple):
    expected: Excerpt
    actual: Excerpt
    extent: str  # how much differs


class Advice(NamedTuple):
    """Another way to judge that would get past a failure: what to try, and with what."""

    option: str  # "compare", "site", "ignore_case", "tolerance", "file_io", "std" or "force"
    value: str = ""


class Finding(NamedTuple):
    """A verdict with its reasons."""

    verdict: Verdict
    message: str = ""  # one line
    remarks: tuple[str, ...] = ()
    detail: str = ""  # a checker's full message
    difference: Difference | None = None
    hint: str = ""
    advice: tuple[Advice, ...] = ()  # for PE, it starts with the strictest comparison that accepts
    share: float | None = None  # a checker's score: of the case's worth, or else outright
    points: float | None = None

    @property
    def summary(self) -> str:
        return "; ".join([self.message, *self.remarks])


class CaseResult(NamedTuple):
    case: Case
    finding: Finding
    cpu_ms: int = 0
    wall_ms: int = 0
    memory_kb: int = 0
    exit_code: int = 0
    stderr: str = ""  # its start and its end
    output: str = ""  # the end of what it had printed if it was cut short; the start if it passed
    answer: str = ""  # if no difference can be marked, its start; `output` is then a start too
    output_digest: str = ""  # of a wrong output, if that was asked for
    conversation: tuple[tuple[str, str], ...] = ()  # the last lines, each with its speaker
    input_bytes: int = 0
    written: tuple[str, ...] = ()  # the files that it left in its folder
    is_memory_a_bound: bool = False  # the program used at most that
    is_file_unread: bool = False  # the problem's input file, where that can be known

    @property
    def verdict(self) -> Verdict:
        return self.finding.verdict

    @property
    def is_unanswered(self) -> bool:
        return self.case.lacks_answer and self.verdict == Verdict.JE
