"""A paper that is sat on the page: try a program while the clock runs, and mark them all after."""

from pathlib import Path

from ojsuite.core.messages import JudgeError, deferred, tr
from ojsuite.course.papers import folder_of
from ojsuite.course.sitting import Loss, Marks, Sitting
from ojsuite.importers.layout import current_suite
from ojsuite.problem.making import make_problem
from ojsuite.problem.package import Package
from ojsuite.service.events import Emit
from ojsuite.service.losses import account_for_marks
from ojsuite.service.own_input import use_own_input
from ojsuite.service.pipeline import Assignment, grade
from ojsuite.service.preparing import prepare, read
from ojsuite.service.request import Request
from ojsuite.service.session import Session, open_session
from ojsuite.tools.contest.rules import with_contest_rules

NOTHING = deferred("nothing handed in")


def try_entry(request: Request, emit: Emit) -> int:
    """Run it on the samples or on the request's input. No cause is sought, as in a real contest."""
    with open_session(request._replace(grader="contest", may_rerun=False), emit) as session:
        solution = Path(request.solutions[0])
        package = _as_in_paper(read(session, Path(request.problem)), solution.stem)
        samples = [case for case in package.cases if case.is_sample]
        problem = make_problem(package.only(samples)).without_hints()
        if request.input:  # The right answer to it would be help.
            problem = use_own_input(session.pool, problem, request.input, is_judged=False)
        elif not samples:
            raise JudgeError(tr("this problem has no sample, so type an input of your own"))
        return session.done(grade(session, Assignment(problem, solution)).result.exit_code)


def mark_sitting(sitting: Sitting, request: Request, emit: Emit) -> int:
    """Each problem's marks are saved as they are ready, so a marking that is cut short goes on."""
    with open_session(request._replace(grader="contest"), emit) as session:
        silent = session.branch(session.pool, lambda event: None)
        for question in sitting.paper.problems:
            if sitting.read_marks(question) is None:
                session.progress(tr("marking {name}", name=question.name))
                stated = read(session, folder_of(current_suite(request.here), question))
                marks = _mark(silent, stated, question.name, sitting.entry_for(question))
                sitting.write_marks(question, marks)
        return session.done(0)


def _as_in_paper(package: Package, name: str) -> Package:
    return with_contest_rules(package._replace(name=name), is_stdio=False)


def _mark(session: Session, stated: Package, name: str, entry: Path | None) -> Marks:
    if entry is None:
        scoring = _as_in_paper(stated, name).scoring
        most = scoring.points if scoring else 0
        return Marks(0, most, [Loss(NOTHING, most)])
    problem = make_problem(_as_in_paper(prepare(session, stated), name))
    grading = grade(session, Assignment(problem, entry, stated=stated))
    if (result := grading.result).exit_code == 2:  # That is no fault of the pupil's.
        failure = result.leading_failure
        why = result.obstacle or (failure and failure.finding)
        raise JudgeError(f"{name}: {why.message if why else ''}")
    return account_for_marks(session, grading)
