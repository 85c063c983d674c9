"""After a solution is judged, record one of its runs step by step."""

from collections.abc import Sequence
from pathlib import Path

from ojsuite.core.messages import JudgeError, tr
from ojsuite.core.process.lane import Lane
from ojsuite.core.process.launch import Program
from ojsuite.explain.model import Clue, SmallInput
from ojsuite.judging.cases import judge_one
from ojsuite.judging.result import Grading
from ojsuite.problem.model import Problem
from ojsuite.runtime.programs.source import CompileError
from ojsuite.service.events import Traced
from ojsuite.service.session import Session
from ojsuite.trace.recording import build_recorder, record


def prepare_to_trace(session: Session, problem: Problem, solution: Path) -> Problem:
    """Start the recorder's build, and return the problem with its one case keeping its output."""
    if session.request.cases and len(problem.cases) > 1:
        raise JudgeError(tr("--trace takes one solution, and at most one case"))
    session.pool.beside(lambda lane: _build_once(session, lane, problem, solution))
    if len(problem.cases) > 1:
        return problem
    kept = session.pool.lane.new_folder() / "output"
    return problem.with_each_case(lambda case: case._replace(keep=case.keep or kept))


def trace(session: Session, grading: Grading, clues: Sequence[Clue]) -> None:
    """Record the smallest input that is known to fail, or else the first case."""
    lane, result = session.pool.lane, grading.result
    if not grading.program:
        return
    found = (clue for clue in clues if isinstance(clue, SmallInput))
    small = next((one.failure for one in found if not one.is_shown_already), None)
    judged = small or result.leading_failure or result.cases[0]
    session.progress(tr("recording the run"))
    if not judged.case.keep:
        judged = judge_one(lane, grading.program, judged.case._replace(keep=lane.file("judged")))
    try:
        recorder = _build_once(session, lane, grading.problem, result.solution)
        if isinstance(recorder, Exception):
            raise recorder
        recording = record(lane, recorder, result.solution, judged)
    except JudgeError as error:
        session.note(": ".join(error.args))
        return
    session.emit(Traced(recording, "" if small else judged.case.name))


def _build_once(
    session: Session, lane: Lane, problem: Problem, solution: Path
) -> Program | Exception:
    """An error is returned, so that it is told only if the ordinary build succeeds."""

    def build() -> Program | Exception:
        try:
            return build_recorder(
                lane, problem.source_of(solution), problem.limits, session.toolchain
            )
        except (JudgeError, CompileError, ModuleNotFoundError) as error:
            return error

    return lane.shared.once((build_recorder, solution), build)
