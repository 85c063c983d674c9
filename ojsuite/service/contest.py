"""Judge one person's solutions, or a whole class's, on a contest's problems."""

import os
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from ojsuite.core.messages import UNPACKED
from ojsuite.core.model import Comparison
from ojsuite.course.papers import find_set_problems
from ojsuite.judging.result import Grading
from ojsuite.locate.contest import Planner
from ojsuite.locate.people import readable
from ojsuite.locate.plan import Entrant, Handed, Job, Plan
from ojsuite.problem.model import Problem
from ojsuite.problem.package import Package
from ojsuite.problem.settings import Settings
from ojsuite.service.events import Emit, Entry, Explained, Explaining, Planned, Totalled
from ojsuite.service.marking import grade_entry, mark_class
from ojsuite.service.pipeline import explain
from ojsuite.service.preparing import make_and_tell, prepare, preview, read, show_only
from ojsuite.service.request import ContestRequest, Request, as_operand
from ojsuite.service.session import Session, open_session
from ojsuite.tools.contest.compilers import note_compilers
from ojsuite.tools.contest.rules import with_contest_rules


def contest(request: Request, emit: Emit, asked: ContestRequest) -> int:
    with open_session(request._replace(grader="contest", is_recorded=False), emit) as session:
        plan, solutions = _plan(session, asked), request.here / asked.solutions
        add_rules = partial(with_contest_rules, is_stdio=asked.is_stdio or asked.is_homework)
        shown = plan._replace(jobs=[Job(add_rules(one)) for one in plan.packages])
        if request.is_dry_run:
            return show_only(session, shown)
        emit(preview(session, shown, is_in_full=False))
        # A problem's own solution makes its large tests, so the rules must come after that.
        problems = [make_and_tell(session, add_rules(prepare(session, p))) for p in plan.packages]
        files = [one.file for person in plan.people for one in person.handed if not one.fault]
        for note in note_compilers(session.pool.lane, files, session.toolchain):
            session.note(note)
        name, handed = plan.people[0]
        if name:
            return mark_class(session, problems, plan.people)
        if asked.ranks:
            only_one = Entrant(readable(solutions.resolve().stem), handed)
            return mark_class(session, problems, [only_one])
        emit(Planned([Entry(problem.id, solutions) for problem in problems]))
        return _judge_one_person(session, problems, handed)


def _plan(session: Session, asked: ContestRequest) -> Plan:
    def read_one(folder: Path, judged: list[Path], loose: frozenset[Path]) -> Package:
        return read(session, folder, judged, loose=loose)

    here = session.request.here
    is_path = os.path.exists(here / asked.tests) or Path(asked.tests).name != asked.tests
    tests = here / asked.tests if is_path else find_set_problems(session.names, asked.tests)
    planner = Planner(session.names, read_one, session.pool.lane.new_folder, session.flags)
    return planner.plan(tests, here / asked.solutions, asked.is_homework)


def _judge_one_person(session: Session, problems: list[Problem], handed: Sequence[Handed]) -> int:
    gradings = [grade_entry(session, *pair) for pair in zip(problems, handed, strict=True)]
    session.emit(Totalled([grading.result for grading in gradings], session.seconds))
    for grading, entry in zip(gradings, handed, strict=True):
        if entry.fault:
            session.emit(Explaining(grading.result, has_source=False))
        elif grading.result.exit_code:
            explain(session, grading)
            session.emit(Explained(_find_rerun(session.request, grading)))
    return session.done(max(grading.result.exit_code for grading in gradings))


def _find_rerun(request: Request, grading: Grading) -> Request | None:
    """Return the request for `run` that judges the entry again, if a command can name its tests."""
    result, case = grading.result, grading.problem.default_case
    folder, failure = result.problem.folder, result.leading_failure
    is_loose = failure and folder.parent == failure.case.input.parent
    if is_loose or UNPACKED in (*folder.parts, *result.solution.parts):
        return None
    rules = Settings()
    if case.input_file:
        rules = Settings(input_file=case.input_file, output_file=case.output_file)
    for mode in ("lines", "tokens"):
        if case.verifier == Comparison(mode):
            rules = rules._replace(compare=mode)
    settings = request.settings.overridden_by(rules)
    return request._replace(
        problem=as_operand(folder), solutions=(result.solution,), settings=settings
    )
