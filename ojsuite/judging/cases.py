"""Judge one case of a problem, which may be interactive, get a hint, or still lack its answer."""

from collections.abc import Sequence
from pathlib import Path

from ojsuite.core.case import judge_case, with_clean_answer, with_clean_input
from ojsuite.core.compare.lines import write_trimmed
from ojsuite.core.messages import deferred, tr
from ojsuite.core.model import Advice, Case, CaseResult, Verdict
from ojsuite.core.process.lane import Lane
from ojsuite.core.process.launch import Program
from ojsuite.core.saved import read_bytes
from ojsuite.core.text import decode
from ojsuite.judging.traces import drop_false_traceback
from ojsuite.problem.large import keep_if_right, write_answer
from ojsuite.problem.model import Problem
from ojsuite.runtime.checking.checker import Checker, is_interactor
from ojsuite.runtime.checking.interaction import interact
from ojsuite.runtime.programs.cache import digest_of

HINTED_BYTES = 1 << 20  # A longer output is beyond the help of a hint.
SHOWN_BYTES = 1024


def add_quote(lane: Lane, result: CaseResult) -> CaseResult:
    """Return the lane's last result with the start of its output, if it passed."""
    if result.verdict != Verdict.AC or is_interactor(result.case.verifier):
        return result
    return result._replace(output=_read_start(lane.output))


def add_digest(lane: Lane, result: CaseResult) -> CaseResult:
    """Return the lane's last result with the digest of its output, if that was wrong."""
    is_wrong = result.verdict in (Verdict.WA, Verdict.PE)
    if not is_wrong or is_interactor(result.case.verifier) or not lane.output.is_file():
        return result
    return result._replace(output_digest=digest_output(lane, lane.output))


def digest_output(lane: Lane, output: Path) -> str:
    """Blanks at the ends of lines do not count."""
    trimmed = lane.file("trimmed")
    with output.open("rb") as file, trimmed.open("wb") as copy:
        write_trimmed(file, copy)
    return digest_of(trimmed)


def judge_and_answer(problem: Problem, lane: Lane, program: Program, case: Case) -> CaseResult:
    """A large test may lack its answer yet. An output that has the answer's hash is that answer."""
    if case.name in problem.large and not case.answer.exists():
        result = judge_case(lane, program, case._replace(verifier=None, keep=case.answer))
        if result.verdict == Verdict.AC and keep_if_right(lane, problem, case):
            if isinstance(case.verifier, Checker):
                result = result._replace(finding=case.verifier.check(lane, case, lane.output))
            return result._replace(case=case)
        write_answer(lane, problem, case)
    return judge_one(lane, program, case, hinter=problem.hinter)


def judge_one(
    lane: Lane,
    program: Program,
    case: Case,
    given: Path | None = None,
    hinter: Checker | None = None,
) -> CaseResult:
    """`given` is what the program reads, if that is not the case's own input."""
    if isinstance(case.verifier, Checker) and case.verifier.interactive:
        return drop_false_traceback(interact(lane, program, case, case.verifier))
    result = drop_false_traceback(judge_case(lane, program, case, given))
    if isinstance(case.verifier, Checker) and result.verdict in (Verdict.WA, Verdict.PE):
        result = result._replace(output=_read_start(lane.output), answer=_read_start(case.answer))
    hint, advice = "", tuple[Advice, ...]()
    if (result.verdict != Verdict.AC or case.verifier is None) and not case.output_file:
        hint, advice = hint_at_file(result.written, lane.output)
    is_hintable = result.verdict == Verdict.WA and result.finding.difference
    if hinter and is_hintable and 0 < lane.output.stat().st_size <= HINTED_BYTES:
        said = hinter.ask(lane, with_clean_answer(lane, with_clean_input(lane, case)), lane.output)
        hint = "" if said.verdict == Verdict.AC else said.message
    if not hint:
        return result
    return result._replace(finding=result.finding._replace(hint=hint, advice=advice))


def hint_at_file(written: Sequence[str], output: Path) -> tuple[str, tuple[Advice, ...]]:
    """Return a hint and its advice, if the program printed nothing but wrote a file."""
    if not written or not output.is_file() or output.stat().st_size:
        return "", ()
    for name in written:
        if name.endswith(".out"):
            advice = Advice("file_io", name.removesuffix(".out"))
            return tr("it wrote {name} instead", name=name), (advice,)
    said = deferred(
        "it wrote {name} instead; if that is right, make it output_file in problem.toml"
    )
    return tr(said, name=written[0]), ()


def _read_start(file: Path) -> str:
    if not file.is_file():
        return ""
    start = decode(read_bytes(file, SHOWN_BYTES))
    return f"{start}⋯" if file.stat().st_size > SHOWN_BYTES else start
