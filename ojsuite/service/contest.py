"""Judge one person's solutions on a folder of problems."""

from pathlib import Path

from ojsuite.core.model import Comparison
from ojsuite.problem.model import Problem, Result
from ojsuite.problem.sites import sites
from ojsuite.runtime.programs.source import Toolchain
from ojsuite.service.events import (
    Emit,
    Entry,
    Explained,
    Explaining,
    Judged,
    Planned,
    Started,
    Totalled,
)
from ojsuite.service.request import Request, as_operand
from ojsuite.service.session import Session, opened
from ojsuite.tools.contest import entry_for, problem_folders_in, under_contest_rules
from ojsuite.tools.presubmit.hand_in import hand_in


def contest(request: Request, emit: Emit, tests: Path, solutions: Path, is_stdio: bool) -> int:
    with opened(request, emit) as session:
        tests, solutions = request.here / tests, request.here / solutions
        problems = [
            session.prepared(under_contest_rules(session.load(folder), is_stdio))
            for folder in problem_folders_in(tests, solutions, session.note)
        ]
        emit(Planned([Entry(problem, solutions) for problem in problems]))
        judged = [_judged(session, problem, solutions) for problem in problems]
        emit(Totalled([result for result, _ in judged]))
        for result, toolchain in judged:
            if toolchain is None:
                emit(Explaining(result, has_source=False))
            elif result.exit_code:
                session.explain(result, toolchain)
                emit(Explained(_rerun(request, result)))
        return session.done(max(result.exit_code for result, _ in judged))


def _judged(session: Session, problem: Problem, folder: Path) -> tuple[Result, Toolchain | None]:
    """With the toolchain that builds it again, if there is a source."""
    file, toolchain = entry_for(problem, folder, session.note), None
    if isinstance(file, Result):
        result = file
    else:
        session.emit(Started(Entry(problem, file)))
        _, result, _, toolchain = hand_in(
            session.pool, problem, file, session.toolchain, sites()["noi"], session.emit
        )
    session.emit(Judged(result))
    return result, toolchain


def _rerun(request: Request, result: Result) -> Request:
    blank, settings = result.problem.blank, dict(request.settings)
    if blank.input_file:
        settings.update(input_file=blank.input_file, output_file=blank.output_file)
    if blank.verifier == Comparison("lines"):
        settings.update(compare="lines")
    name = as_operand(result.problem.folder)
    return request._replace(
        problem=name, solutions=(result.solution,), settings=settings, is_as_contest=True
    )
