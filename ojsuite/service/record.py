"""The pipeline's step between grading and explaining: the problem's mark, and the attempt."""

from contextlib import suppress
from pathlib import Path

from ojsuite.core.messages import JudgeError, tr
from ojsuite.core.model import Verdict
from ojsuite.course import attempts, progress
from ojsuite.course.record import read_for_record, record_attempt
from ojsuite.explain.model import Cause
from ojsuite.judging.result import Result
from ojsuite.problem.package import Package
from ojsuite.service.request import Request


def record(
    request: Request, stated: Package, result: Result, source: bytes
) -> tuple[progress.Outcome, Path | None]:
    """`source` is what the solution held before it was judged. Return the attempt's file too."""
    outcome = progress.record(stated, result)
    if request.cases or request.is_traced or result.verdict == Verdict.JE:
        return outcome, None
    try:
        if read_for_record(result.solution) != source:  # Either text may have been judged.
            return outcome, None
        return outcome, record_attempt(result, source, outcome.is_loosened, request.attempts)
    except (OSError, JudgeError) as error:
        return outcome._replace(note=tr("your progress was not saved: {error}", error=error)), None


def record_cause(attempt: Path, cause: Cause) -> None:
    with suppress(OSError):  # The user has been told the cause, and the attempt itself is safe.
        kept = attempts.KeptCause(cause.kind, cause.gist, cause.message, cause.line)
        attempts.add_cause(attempt, kept)
