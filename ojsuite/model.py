"""The values that every layer shares: a problem as it is loaded, and what comes of judging it."""

from collections.abc import Callable, Mapping, Sequence
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from ojsuite.groups import SLACK, Group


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


class Status(StrEnum):
    """How far the user has got with a problem."""

    NEW = "new"
    TRIED = "tried"
    SOLVED = "solved"


class Limits(NamedTuple):
    seconds: float = 1
    memory_mb: float = 256
    output_mb: float = 64
    stack_mb: float = 2048  # or the memory limit, if that is less
    idle_seconds: float | None = None

    @property
    def wall_seconds(self) -> float:
        """How long a program may be asleep or blocked."""
        return self.idle_seconds or max(3 * self.seconds, 1)

    @property
    def memory_kb(self) -> int:
        return int(self.memory_mb * 2**10)

    @property
    def output_bytes(self) -> int:
        return int(self.output_mb * 2**20)

    @property
    def stack_bytes(self) -> int:
        return int(min(self.stack_mb, self.memory_mb) * 2**20)


# For the programs that are not on trial: compilers, generators and reference solutions.
HELPER_LIMITS = Limits(seconds=60, memory_mb=2048, output_mb=1024)
CHECKER_LIMITS = Limits(seconds=10, memory_mb=2048)


class Source(NamedTuple):
    """A program's file or folder. The other fields are what a package may say about it."""

    path: Path
    language: str = ""
    entry: str = ""
    constants: tuple[tuple[str, str], ...] = ()  # text to replace in its files
    include: Path | None = None  # holds, for each language, files to lay over it
    cpp: str = ""  # the standard to try first, if it is in C++


class Comparison(NamedTuple):
    mode: str = "exact"
    absolute: float | None = None  # tolerances, for the mode "tokens"
    relative: float | None = None
    ignore_case: bool = False
    keep_spaces: bool = False


class Checker(NamedTuple):
    """A program that decides a case: by its output or, if interactive, by talking to it."""

    source: Source
    protocol: str  # "testlib", "kattis", or the name of a hook in spec.py
    arguments: tuple[str, ...] = ()
    limits: Limits = CHECKER_LIMITS
    interactive: bool = False
    scoring: str = ""  # how the protocol's scores are read; see judge/protocols.py
    then: "Checker | None" = None  # asked next, if this one accepts
    files: tuple[Path, ...] = ()  # what it finds in its working folder
    is_final: bool = False  # an interactor whose site never reads what it writes

    def chain(self) -> list["Checker"]:
        return [self, *(self.then.chain() if self.then else [])]


Verifier = Comparison | Checker


class Case(NamedTuple):
    name: str
    input: Path
    answer: Path
    limits: Limits = Limits()
    verifier: Verifier | None = Comparison()  # None: any output will do
    points: float | None = None  # None: its share of its group's
    arguments: tuple[str, ...] = ()
    files: Path | None = None  # a folder whose files the solution finds in its own
    validators: tuple[Checker, ...] = ()  # of the input; only `verify` asks them
    hashes: tuple[str, ...] = ()  # of the input and the answer, if they are made on first use
    origin: str = ""  # where the user can find the input, if not at `input`
    is_sample: bool = False
    lacks_answer: bool = False  # it is run, and its output shown, but it is JE
    keep: Path | None = None  # where to put a copy of the output

    @property
    def given_files(self) -> list[tuple[Path, str]]:
        return [(self.files, "")] if self.files else []


class Rule(NamedTuple):
    """Among the matching cases, all verdicts are permitted and at least one is required."""

    permitted: frozenset[Verdict]
    required: frozenset[Verdict]
    cases: str = ""  # a glob; empty for all
    message: str = ""  # some case's checker must say this
    score: tuple[float, float] | None = None
    is_partial: bool = False  # it earns less than the most
    may_fail_groups: bool = False  # or else its top group must pass, as in a legacy package
    time_share: float = 1  # of the limit, that it may take
    bounds_time: bool = False  # its time counts where the time limit is derived
    is_second_proof: bool = False  # it is tried on random inputs in place of the large tests


class Submission(NamedTuple):
    """A solution that is filed under what it must get."""

    source: Source
    label: str
    rules: tuple[Rule, ...]  # with none, it is skipped


class Site(NamedTuple):
    name: str = ""
    url: str = ""
    python: str = ""
    compare: str = ""
    cpp: str = ""
    java_class: str = ""
    libraries: Sequence[str] | None = None  # that Python may import there


class Problem(NamedTuple):
    name: str
    folder: Path
    cases: tuple[Case, ...] = ()
    scoring: Group | None = None
    # Where a package does not say how a subtask adds up: by each rule, the one assumed first.
    scorings: Mapping[str, Group] = {}
    is_rule_stated: bool = False  # by the user
    # What the cases start from; only their own are judged by.
    limits: Limits = Limits()
    verifier: Verifier = Comparison()
    time_rule: tuple[float, float] | None = None  # the factor and step of a limit yet to be derived
    time_factors: Mapping[str, float] = {}  # by language; `limited_for` applies them
    memory_factors: Mapping[str, float] = {}
    input_file: str = ""  # empty for stdin
    output_file: str = ""
    hinter: Checker | None = None
    tells_of_blanks: bool = False  # that the comparison forgives
    include: Source | None = None  # what a package says of all solutions
    submissions: Callable[[], list[Submission]] = list  # read only when needed
    title: str = ""
    title_zh: str = ""
    site: Site = Site()
    difficulty: int | None = None
    topics: tuple[str, ...] = ()
    other_files: tuple[Path, ...] = ()  # in its folder, but neither its tests nor its settings
    notes: tuple[str, ...] = ()  # what the user should know before trusting the verdict

    @property
    def is_interactive(self) -> bool:
        return isinstance(self.verifier, Checker) and self.verifier.interactive


class Standing(NamedTuple):
    problem: Problem
    chapter: str  # its slug; empty if the problem is in none
    status: Status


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


class Cause(NamedTuple):
    """Why a solution failed, and where in the user's source if that is known."""

    kind: str  # docs/verdicts.md lists them
    message: str
    case: str = ""
    file: Path | None = None
    line: int = 0


class Finding(NamedTuple):
    """A verdict with its reasons."""

    verdict: Verdict
    message: str = ""  # one line
    remarks: tuple[str, ...] = ()
    detail: str = ""  # a checker's full message
    difference: Difference | None = None
    hint: str = ""
    forgiven_by: str = ""  # for PE, the strictest comparison that would accept the output
    blanks: str = ""  # for AC, how the output differs all the same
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
    output: str = ""  # the end of what a program had printed when it was cut short
    conversation: tuple[tuple[str, str], ...] = ()  # the last lines, each with its speaker
    input_bytes: int = 0
    is_memory_a_bound: bool = False  # the program used at most that
    is_file_unread: bool = False  # the problem's input file, where that can be known

    @property
    def verdict(self) -> Verdict:
        return self.finding.verdict

    @property
    def is_unanswered(self) -> bool:
        return self.case.lacks_answer and self.verdict == Verdict.JE


class SmallInput(NamedTuple):
    """A legal input that the solution fails, and that fits a screen."""

    failure: CaseResult
    input: str
    expected: str
    actual: str


class Score(NamedTuple):
    group: Group
    points: float
    verdict: Verdict
    parts: tuple["Score", ...] = ()  # of its smaller groups

    @property
    def name(self) -> str:
        return self.group.name

    def flat(self) -> list["Score"]:
        return [self, *(score for part in self.parts for score in part.flat())]

    @property
    def subtasks(self) -> list["Score"]:
        """The groups that hold cases themselves, but for samples that earn nothing."""
        return [
            score
            for score in self.flat()
            if len(score.parts) < len(score.group.members)
            and (score.group.points or score.group.name != "sample")
        ]

    @property
    def is_short(self) -> bool:
        return self.points + SLACK < self.group.points < float("inf")


class Result(NamedTuple):
    """One solution on one problem."""

    problem: Problem
    solution: Path
    cases: tuple[CaseResult, ...] = ()
    obstacle: Finding | None = None  # why nothing was run: CE or JE
    score: Score | None = None
    scores: Mapping[str, Score] = {}  # by each of the problem's `scorings`, if they disagree
    warnings: str = ""
    causes: tuple[Cause, ...] = ()
    counterexample: SmallInput | None = None
    headers: tuple[Path, ...] = ()  # the user's other files that went into it

    @property
    def failures(self) -> list[CaseResult]:
        return [case for case in self.cases if case.verdict not in (Verdict.AC, Verdict.SKIP)]

    @property
    def leading_failure(self) -> CaseResult | None:
        """The one to explain: the shortest with the first verdict that is worse than PE."""
        judged = [one for one in self.failures if not one.is_unanswered] or self.failures
        serious = [one for one in judged if one.verdict != Verdict.PE] or judged
        alike = [case for case in serious if case.verdict == serious[0].verdict]
        return min(alike, key=lambda failure: failure.input_bytes, default=None)

    @property
    def diagnosis(self) -> Cause | None:
        return next((cause for cause in self.causes if cause.line), None)

    @property
    def passed(self) -> int:
        return sum(case.verdict == Verdict.AC for case in self.cases)

    @property
    def slowest_ms(self) -> int:
        return max((case.cpu_ms for case in self.cases), default=0)

    @property
    def verdict(self) -> Verdict:
        if self.obstacle:
            return self.obstacle.verdict
        if self.failures:
            return self.failures[0].verdict
        return Verdict.WA if self.score and self.score.is_short else Verdict.AC

    @property
    def exit_code(self) -> int:
        if Verdict.JE in (self.verdict, *(case.verdict for case in self.cases)):
            return 2
        if any(one.case.lacks_answer for one in self.cases):
            return 2
        return int(self.verdict != Verdict.AC)


class Remark(NamedTuple):
    """What `presubmit` foresees on the site."""

    message: str
    is_fatal: bool = False  # it is sure to fail there, or undefined
    place: str = ""  # as file:line


class Fault(NamedTuple):
    """What `verify` finds wrong with a file."""

    file: Path
    words: str  # they follow the file's name


class Trial(NamedTuple):
    """A labelled solution, as `verify` found it."""

    submission: Submission
    result: Result
    breach: str = ""  # how it fails its label
    skipped: str = ""  # why it could not be tried
    rounds: int = 0  # random inputs that it was tried on
