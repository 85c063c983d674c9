"""Judge solutions on problems."""

import os
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from ojsuite.core.cases import unpaired
from ojsuite.core.judge import has_patience
from ojsuite.core.messages import JudgeError, short_path, tr
from ojsuite.core.model import CaseResult, Finding, Verdict
from ojsuite.course.changes import problems_meant
from ojsuite.course.naming import Names, Needs
from ojsuite.course.progress import record
from ojsuite.explain.model import Cause
from ojsuite.importers import outline
from ojsuite.problem.factors import factor_for
from ojsuite.problem.folder import own_solution, own_solutions
from ojsuite.problem.judging import every_case, judge, source_for
from ojsuite.problem.model import Problem, Result
from ojsuite.problem.settings import read_settings
from ojsuite.problem.several import refuse_several
from ojsuite.problem.sites import sites
from ojsuite.problem.suite import problem_around, suite_of
from ojsuite.runtime.places import BUNDLED
from ojsuite.runtime.programs.source import Toolchain
from ojsuite.service.events import Emit, Entry, Error, Explained, Judged, Planned, Started, Totalled
from ojsuite.service.own_input import on_input
from ojsuite.service.request import Request, as_operand
from ojsuite.service.session import Session, advised, opened, work_of
from ojsuite.service.side_by_side import for_each


def run(request: Request, emit: Emit) -> int:
    """Returns the exit code. If the judge cannot do its job at all, it raises JudgeError."""
    with opened(request, emit) as session:
        operands = [request.problem, *map(str, request.solutions)]
        places = problems_meant(session.names, operands, session.note) if request.problem else None
        if places is None:
            work = work_of(request, session.names, needs_of(request), session.note)
        else:
            work = {place: [] for place in places}
        if request.input and (
            request.cases or sum(len(files) or 1 for files in work.values()) != 1
        ):
            raise JudgeError(tr("--input takes one solution, and neither --json nor --case"))
        is_batch = places is not None or (len(work) > 1 and not any(work.values()))
        plans = [_planned(session, place, files, is_batch) for place, files in work.items()]
        is_bundled = not request.problem and {suite_of(place) for place in work} == {BUNDLED}
        emit(Planned([entry for plan in plans for entry in plan.entries], is_bundled and is_batch))
        results = list(chain(*for_each(session, _on_one_problem, plans)))
        if is_batch and not is_bundled:
            emit(Totalled(results))
        for given in {one.case.input for r in results for one in r.cases if one.case.lacks_answer}:
            emit(Error(unpaired(given, is_input=True)))
        return session.done(max(result.exit_code for result in results) if results else 0)


def needs_of(request: Request) -> Needs:
    return "nothing" if request.input or "interactor" in request.settings else "tests"


class Plan(NamedTuple):
    entries: list[Entry]
    is_in_batch: bool  # then a problem that is broken is reported, and the others go on
    error: Exception | None = None


def _planned(session: Session, place: Path, files: list[Path], is_batch: bool) -> Plan:
    name = short_path(place) if is_batch and not suite_of(place) else ""
    try:
        if session.request.input:
            problem = outline(place, session.pool.lane.new_folder())
            solutions = files or [own_solution(problem.folder)]
        else:
            problem = session.load(place, keeps_unanswered=True)
            solutions = files or own_solutions(problem.folder)
    except (JudgeError, OSError) as error:
        if not is_batch:
            raise
        return Plan([Entry(Problem(name or place.name, place), place, is_own=True)], True, error)
    problem = problem._replace(name=name or problem.name)
    return Plan([Entry(problem, solution, is_own=not files) for solution in solutions], is_batch)


def _on_one_problem(session: Session, plan: Plan) -> list[Result]:
    results: list[Result] = []
    try:
        if plan.error:
            raise plan.error
        problem = _prepared(session, plan.entries[0])
        for entry in plan.entries:
            results.append(_judged_and_explained(session, entry, problem, plan.is_in_batch))
    except (JudgeError, OSError) as error:
        if not plan.is_in_batch or isinstance(error, BrokenPipeError):
            raise
        why = "\n".join(error.args) if isinstance(error, JudgeError) else str(error)
        entry = plan.entries[len(results)]
        results.append(Result(entry.problem, entry.solution, obstacle=Finding(Verdict.JE, why)))
        session.emit(Started(entry))
        session.emit(Judged(results[-1]))
        session.explain(results[-1], session.toolchain)
    return results


def _prepared(session: Session, first: Entry) -> Problem:
    problem, name = first.problem, session.request.problem
    folder = session.request.here / name
    if name == problem.name and os.path.isdir(folder) and not problem.folder.samefile(folder):
        session.note(tr("this is the suite's problem; for the folder, write ./{name}", name=name))
    # The solution that writes the answers is about to be run anyway, and under the same rules.
    problem = session.prepared(problem, with_answers=not first.is_own or bool(session.settings))
    if session.request.input:
        return on_input(session.pool, problem, session.request.input)
    return problem


def _judged_and_explained(
    session: Session, entry: Entry, problem: Problem, is_in_batch: bool
) -> Result:
    request = session.request._replace(problem="") if is_in_batch else session.request
    session.emit(Started(entry._replace(problem=problem)))
    result, toolchain, cause = _judged(session, entry, problem)
    if result.failures and not (request.cases or problem.scoring or read_settings(problem.folder)):
        refuse_several(result)
    # Ctrl-C during the search for a cause must lose nothing.
    is_recorded = request.is_recorded and not (entry.is_own or request.input)
    note = record(entry.problem, result) if is_recorded else ""
    session.emit(Judged(result))
    if result.verdict != Verdict.AC:
        clues = session.explain(result, toolchain, not (request.cases or request.input), cause)
        session.emit(Explained(_rerun(request, entry, result)))
        session.point_the_way(result, clues)
    if note:
        session.note(note)
    return result


def _judged(
    session: Session, entry: Entry, strict: Problem
) -> tuple[Result, Toolchain, Cause | None]:
    """With the toolchain that builds it again, and any cause that the judging itself shows."""
    request, pool, toolchain = session.request, session.pool, session.toolchain
    problem = strict if entry.is_own else session.for_learner(strict, entry.solution)
    source = source_for(problem, entry.solution)
    goes_on = every_case if request.runs_all else has_patience
    if not entry.is_own and (factor := factor_for(problem, source)) != 1:
        message = tr(
            "for its language, {file} gets {factor:g} times the time limit of {seconds:g} s",
            file=short_path(entry.solution),
            factor=factor,
            seconds=problem.limits.seconds,
        )
        session.note(message)
    cases, cause = list[CaseResult](), None
    will_rerun = request.may_rerun and not (request.is_checked or request.is_as_contest)
    awaited = {Verdict.WA, Verdict.RE, Verdict.TLE} if will_rerun else set()

    def on_case(result: CaseResult) -> None:
        cases.append(advised(result, problem, was_loosened=problem.blank != strict.blank))
        session.emit(cases[-1])
        if result.verdict in awaited:
            awaited.remove(result.verdict)
            from ojsuite.explain.inquiry import start_building

            start_building(pool, Result(problem, entry.solution), result, toolchain)

    if request.is_as_contest:
        from ojsuite.tools.presubmit.hand_in import hand_in

        _, result, _, toolchain = hand_in(
            pool, problem, source.path, toolchain, sites()["noi"], on_case
        )
    elif request.is_checked:
        from ojsuite.explain.causes.crash import judge_checked

        result, cause = judge_checked(pool, problem, source, toolchain, goes_on)
        for one in result.cases:
            on_case(one)
    else:
        result = judge(pool, problem, source, toolchain, goes_on, on_case, entry.is_own)
    return result._replace(cases=tuple(cases) if result.cases else ()), toolchain, cause


def _rerun(request: Request, entry: Entry, result: Result) -> Request | None:
    if request.input or not result.leading_failure:
        return None
    folder, name = entry.problem.folder, request.problem
    is_named = not entry.is_own or len(own_solutions(folder)) > 1
    if not name or Names(request.here).is_solution(name):
        name = folder.name if suite_of(folder) else as_operand(folder)
        is_here = folder == problem_around(request.here)
        is_evident = (
            entry.solution.parent == folder if is_named else is_here and not suite_of(folder)
        )
        name = "" if is_evident else name
    solutions = (entry.solution,) if is_named else ()
    cases = (result.leading_failure.case.name,)
    return request._replace(problem=name, solutions=solutions, cases=cases)
