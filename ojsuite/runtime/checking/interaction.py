"""Judge a case by letting the solution talk to an interactor, and blame the right side."""

from pathlib import Path

from ojsuite.core.case import result_of, with_clean_answer, with_clean_input
from ojsuite.core.compare.explain import compare
from ojsuite.core.messages import deferred, tr
from ojsuite.core.model import Case, CaseResult, Comparison, Finding, Verdict
from ojsuite.core.process.lane import Lane
from ojsuite.core.process.launch import Program
from ojsuite.core.verdict import decide
from ojsuite.runtime.checking.checker import Checker
from ojsuite.runtime.checking.dialogue import Dialogue, converse
from ojsuite.runtime.checking.protocols import POINTS_CODE
from ojsuite.runtime.system.native import native

FLUSH = deferred("flush after each line: endl, fflush(stdout) or print(..., flush=True)")
UNREAD = deferred(
    "what the interactor wrote differs from the answer file, and no checker reads it; "
    "give --checker, or empty the answer file if the interactor's word is enough"
)


def interact(lane: Lane, solution: Program, stated: Case, interactor: Checker) -> CaseResult:
    case = with_clean_answer(lane, with_clean_input(lane, stated))
    # In a deadlock the solution must give up first, so that the interactor can say how it ends.
    patience = case.limits.wall_seconds + 2
    interactor = interactor._replace(limits=interactor.limits._replace(idle_seconds=patience))
    output = lane.file("output")
    output.touch()
    theirs, feedback = interactor.call(lane, case, output)
    ours = solution.launch(case.limits, case.arguments, files=case.given_files)
    talk = converse(lane, ours, theirs, (42,) if feedback else (0, POINTS_CODE))
    said = interactor.verdict_of(case, talk.interactor, feedback)
    run = talk.solution
    was_rejected = talk.interactor_first and said.verdict != Verdict.AC
    was_worn_out = talk.interactor_first and talk.interactor.limit_passed
    if talk.is_flood and (run.limit_passed == "wall" or was_worn_out):
        run, was_rejected = run._replace(killed_for="flood"), False
    elif run.limit_passed == "wall" == talk.interactor.limit_passed:
        was_rejected = True  # the interactor slept on even when its input ended
    finding = decide(solution, run, lambda: said, was_rejected)
    if finding.verdict == Verdict.TLE and run.limit_passed == "wall":
        finding = finding._replace(hint=_why_it_waits(talk))
    if finding.verdict == Verdict.AC and not feedback:
        native.settle_output(output)
        if interactor.then:
            finding = interactor.then.ask(lane, case, output)  # it may accept anything
        elif not interactor.is_final and _is_unexpected(output, case.answer):
            finding = Finding(Verdict.JE, tr(UNREAD))
    return result_of(stated, finding, run)._replace(conversation=talk.lines)


def _is_unexpected(written: Path, answer: Path) -> bool:
    if not (written.stat().st_size and answer.stat().st_size):
        return False
    return compare(answer, written, Comparison("tokens")).verdict != Verdict.AC


def _why_it_waits(talk: Dialogue) -> str:
    if talk.interactor_first:
        return tr("the interactor had finished, but the solution did not stop")
    speaker, words = talk.lines[-1] if talk.lines else ("", "")
    if speaker != "solution":
        return tr("both sides are waiting; {advice}", advice=tr(FLUSH))
    if not words.endswith("\n"):
        return tr("both sides are waiting; the solution's line has no newline")
    return tr("both sides are waiting; if the solution has more to say, {advice}", advice=tr(FLUSH))
