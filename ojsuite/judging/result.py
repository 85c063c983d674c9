"""What comes of judging one solution on one problem."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from ojsuite.core.messages import deferred
from ojsuite.core.model import CaseResult, Finding, Verdict
from ojsuite.core.process.launch import Program
from ojsuite.judging.scores import Score, overall_verdict
from ojsuite.judging.traces import Trace
from ojsuite.problem.model import Problem, ProblemId
from ojsuite.runtime.programs.source import Toolchain

GraderName = Literal["plain", "checked", "site", "contest"]
FAULTS: dict[str, str] = {  # A failure is called so if nothing more is known of it.
    Verdict.WA: deferred("wrong answer"),
    Verdict.PE: deferred("wrong spacing"),
    Verdict.TLE: deferred("too slow"),
    Verdict.MLE: deferred("too much memory"),
    Verdict.OLE: deferred("too much output"),
    Verdict.RE: deferred("crash"),
    Verdict.CE: deferred("does not compile"),
    Verdict.JE: deferred("not judged"),
}


class Result(NamedTuple):
    """This is what the reports are given."""

    problem: ProblemId
    solution: Path
    cases: tuple[CaseResult, ...] = ()
    obstacle: Finding | None = None  # It is a CE or a JE, and says why nothing was run.
    score: Score | None = None
    scores: Mapping[str, Score] = {}  # By each of the problem's `open_scorings`, if they disagree.
    warnings: str = ""  # They are the compiler's.
    headers: tuple[Path, ...] = ()  # The user's other files that went into the program.

    @property
    def failures(self) -> list[CaseResult]:
        return [case for case in self.cases if case.verdict not in (Verdict.AC, Verdict.SKIP)]

    @property
    def leading_failure(self) -> CaseResult | None:
        """The case to show and explain: the shortest with the verdict of the first that fails.

        A PE counts only if nothing is worse.
        """
        judged = [one for one in self.failures if not one.is_unanswered] or self.failures
        verdict = overall_verdict(one.verdict for one in judged)
        alike = [one for one in judged if one.verdict == verdict]
        return min(alike, key=lambda failure: failure.input_bytes, default=None)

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
        if leading := self.leading_failure:
            return leading.verdict
        return Verdict.WA if self.score and self.score.is_short else Verdict.AC

    @property
    def exit_code(self) -> int:
        if Verdict.JE in (self.verdict, *(case.verdict for case in self.cases)):
            return 2
        if any(one.case.lacks_answer for one in self.cases):
            return 2
        return 0 if self.verdict == Verdict.AC else 1


class Remark(NamedTuple):
    """Something that a site or a contest may have against a source."""

    message: str
    is_fatal: bool = False  # It is sure to fail there, or what it does is undefined.
    place: str = ""  # It is written as file:line.


class Grading(NamedTuple):
    """Every grader returns this: the result, and all that is needed to try the solution again."""

    result: Result
    problem: Problem  # It has the limits that the solution got.
    toolchain: Toolchain  # It builds the user's own files as they were built for judging.
    program: Program | None = None  # The ordinary build, if that is what was judged.
    traces: Mapping[str, Trace] = {}  # What the checked build found, by the name of the case.
    remarks: Sequence[Remark] = ()
    text: bytes = b""  # The one file that a site would be given.
    attempt: Path | None = None  # The source is kept there, in the user's record.
