"""Judge solutions on problems."""

import os
from collections.abc import Iterator
from functools import partial
from itertools import chain
from pathlib import Path

from ojsuite.core.cases import unpaired
from ojsuite.core.messages import JudgeError, short_path, tr
from ojsuite.core.model import Finding, Verdict
from ojsuite.importers.layout import suite_of
from ojsuite.judging.result import Result
from ojsuite.locate.plan import Job, Plan, note_foreign_tests, plan_run
from ojsuite.locate.reading import read_outline
from ojsuite.locate.words import Needs, default_place, fault_of_solution, is_problem_word
from ojsuite.problem.model import Problem
from ojsuite.problem.package import Package, Unreadable
from ojsuite.problem.settings import NO_SETTINGS
from ojsuite.problem.spec import own_solution
from ojsuite.runtime.places import BUNDLED
from ojsuite.service.events import Emit, Entry, Error, Judged, Planned, Started, Totalled
from ojsuite.service.own_input import use_own_input
from ojsuite.service.pipeline import Assignment, explain_error, judge_and_explain
from ojsuite.service.preparing import loosen_for_learner, make_and_tell, prepare, read, show_only
from ojsuite.service.request import Request, as_operand
from ojsuite.service.session import Session, open_session
from ojsuite.service.side_by_side import for_each


def run(request: Request, emit: Emit) -> int:
    """Return the exit code. If the judge cannot do its job at all, raise JudgeError."""
    with open_session(request, emit) as session:
        return _follow(session, _plan_input(session) if request.input else _plan(session))


def run_samples(request: Request, emit: Emit) -> int:
    """Judge one problem on its samples alone, or on its first case if it has none."""
    with open_session(request, emit) as session:
        plan = _plan(session)
        package = plan.jobs[0].package
        cases = package.cases if isinstance(package, Package) else ()
        samples = [case for case in cases if case.is_sample] or cases[:1]
        session.request = request._replace(cases=tuple(case.name for case in samples))
        return _follow(session, plan)


def needs_of(request: Request) -> Needs:
    return "nothing" if request.input or request.settings.interactor else "tests"


def _plan(session: Session) -> Plan:
    request, named = session.request, session.find_tasks(needs_of(session.request))
    read_one = partial(read, session, keeps_unanswered=True)
    return plan_run(named, read_one, request.here, request.changed_since)


def _plan_input(session: Session) -> Plan:
    (place, files), *others = session.find_tasks("nothing")
    if session.request.cases or others or len(files) > 1:
        raise JudgeError(tr("--input takes one solution, and neither --json nor --case"))
    package = read_outline(place, session.pool.lane.new_folder())
    return Plan([Job(package, files or [own_solution(package)], is_own=not files)])


def _follow(session: Session, plan: Plan) -> int:
    request, emit = session.request, session.emit
    if request.grader == "contest":
        plan = _add_contest_rules(session, plan)
    if request.is_traced and (plan.is_batch or len(plan.jobs[0].solutions) > 1):
        raise JudgeError(tr("--trace takes one solution, and at most one case"))
    if request.is_dry_run:
        return show_only(session, plan)
    suites = {suite_of(job.package.id.folder) for job in plan.jobs}
    is_bundled = not request.words and suites == {BUNDLED}
    emit(Planned([entry for job in plan.jobs for entry in _list_entries(job)], is_bundled))
    results = list(chain(*for_each(session, partial(_do_job, plan.is_batch), plan.jobs)))
    cases = [one.case for result in results for one in result.cases]
    for given in {case.input for case in cases if case.lacks_answer}:
        emit(Error(unpaired(given, is_input=True)))
    for note in plan.notes:
        session.note(note)
    if plan.is_batch:
        emit(Totalled(results, session.seconds))
    return session.done(max((result.exit_code for result in results), default=0))


def _add_contest_rules(session: Session, plan: Plan) -> Plan:
    from ojsuite.tools.contest.compilers import note_compilers
    from ojsuite.tools.contest.rules import with_contest_memory

    if not session.request.is_dry_run:
        files = [file for job in plan.jobs for file in job.solutions]
        for note in note_compilers(session.pool.lane, files, session.toolchain):
            session.note(note)
    jobs = []
    for job in plan.jobs:
        if isinstance(job.package, Package):
            job = job._replace(package=with_contest_memory(job.package))
        jobs.append(job)
    return plan._replace(jobs=jobs)


def _list_entries(job: Job) -> list[Entry]:
    return [Entry(job.package.id, solution, job.is_own) for solution in job.solutions]


def _do_job(is_in_batch: bool, session: Session, job: Job) -> list[Result]:
    """In a batch, a problem that cannot be judged is reported, and the others go on."""
    results: list[Result] = []
    try:
        if isinstance(job.package, Unreadable):
            raise job.package.error
        for result in _judge_each(session, job, job.package, is_in_batch):
            results.append(result)
    except (JudgeError, OSError) as error:
        if not is_in_batch or isinstance(error, BrokenPipeError):
            raise
        results += [_give_up(session, entry, error) for entry in _list_entries(job)[len(results) :]]
    return results


def _judge_each(session: Session, job: Job, stated: Package, is_in_batch: bool) -> Iterator[Result]:
    request = session.request
    _note_namesake(session, stated)
    # The solution that writes the answers is about to be run anyway, if the rules are the same.
    has_own_rules = session.flags == NO_SETTINGS and not request.site_asker
    package = prepare(session, stated, with_answers=not (job.is_own and has_own_rules))
    strict = make_and_tell(session, package)
    for entry in _list_entries(job):
        solution = entry.solution
        if solution.exists() and (fault := fault_of_solution(solution)):
            yield _give_up(session, entry, fault)
            continue
        problem = strict if job.is_own else loosen_for_learner(session, package, strict, solution)
        if request.input:
            problem = use_own_input(session.pool, problem, request.input)
        if not job.is_own:
            _note_time_factor(session, problem, solution)
        is_recorded = not (job.is_own or request.input)
        assignment = Assignment(problem, solution, job.is_own, stated if is_recorded else None)
        find_rerun = partial(_find_rerun, session, stated, entry, is_in_batch)
        result = judge_and_explain(session, assignment, find_rerun).result
        is_failed_whole = result.verdict != Verdict.AC and not request.cases
        if is_failed_whole and (doubt := note_foreign_tests(problem, solution)):
            session.note(doubt)
        yield result


def _give_up(session: Session, entry: Entry, error: Exception) -> Result:
    why = "\n".join(error.args) if isinstance(error, JudgeError) else str(error)
    result = Result(entry.problem, entry.solution, obstacle=Finding(Verdict.JE, why))
    session.emit(Started(entry))
    session.emit(Judged(result))
    explain_error(session, result)
    return result


def _note_namesake(session: Session, package: Package) -> None:
    name = session.request.problem
    folder = session.request.here / name
    if name == package.name and os.path.isdir(folder) and not package.folder.samefile(folder):
        session.note(tr("this is the suite's problem; for the folder, write ./{name}", name=name))


def _note_time_factor(session: Session, problem: Problem, solution: Path) -> None:
    if (factor := problem.time_factor_for(problem.source_of(solution))) != 1:
        message = tr(
            "for its language, {file} gets {factor:g} times the time limit of {seconds:g} s",
            file=short_path(solution),
            factor=factor,
            seconds=problem.limits.seconds,
        )
        session.note(message)


def _find_rerun(
    session: Session, package: Package, entry: Entry, is_in_batch: bool, result: Result
) -> Request | None:
    """Return the shortest request that shows the failing case again."""
    request, names, folder = session.request, session.names, package.folder
    if request.input or not result.leading_failure:
        return None
    has_inner_problems = any(path.is_dir() for path in package.other_files)
    is_only_solution = package.solutions == (entry.solution,) and not has_inner_problems
    solutions = () if entry.is_own and is_only_solution else (entry.solution,)
    name = "" if is_in_batch else request.problem
    if not name or not is_problem_word(names, name, is_first=True):
        implied = entry.solution.parent if solutions else default_place(request.here)
        if folder == implied:
            name = ""
        elif suite_of(folder) and names.problem(folder.name) == folder:
            name = folder.name
        else:
            name = as_operand(folder)
    cases = (result.leading_failure.case.name,)
    return request._replace(problem=name, solutions=solutions, cases=cases, changed_since=None)
