"""The last steps of the pipeline, for every command: grade a solution, record that, and explain.

`judge_and_explain` takes all three. A contest takes them one by one, as its table comes first.
"""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from ojsuite.core.judge import has_patience
from ojsuite.core.messages import JudgeError, tr
from ojsuite.core.model import Advice, CaseResult, Verdict
from ojsuite.core.process.launch import Limits, Program
from ojsuite.course.progress import Outcome
from ojsuite.course.record import read_for_record
from ojsuite.explain.model import Cause, Clue, Cost, Hindrance, NoSmallInput, SmallInput
from ojsuite.importers.layout import suite_of
from ojsuite.judging.graders import choose_grader
from ojsuite.judging.plain import Options, always_go_on, reject
from ojsuite.judging.result import Grading, Result
from ojsuite.problem.model import Problem
from ojsuite.problem.package import Package
from ojsuite.runtime.programs.build import build
from ojsuite.runtime.programs.recipe import known_language
from ojsuite.runtime.programs.source import CompileError, Toolchain
from ojsuite.service.events import Entry, Error, Explained, Explaining, Judged, Solved, Started
from ojsuite.service.record import record, record_cause
from ojsuite.service.request import Request
from ojsuite.service.session import Session


class Assignment(NamedTuple):
    """One solution, and the problem that it is to be judged on."""

    problem: Problem
    solution: Path
    is_own: bool = False  # The solution is the problem's, and was not named by the user.
    stated: Package | None = None  # The user's progress is recorded against this, if it is given.


def judge_and_explain(
    session: Session,
    assignment: Assignment,
    find_rerun: Callable[[Result], Request | None] = lambda result: None,
) -> Grading:
    if session.request.is_traced:
        return _judge_and_trace(session, assignment)
    grading, request = grade(session, assignment), session.request
    if grading.result.verdict != Verdict.AC:
        has_all_cases = not (request.cases or request.input)
        clues = explain(session, grading, Cost.ALL_CASES if has_all_cases else Cost.RERUNS)
        session.emit(Explained(rerun := find_rerun(grading.result)))
        rerun = rerun or request
        if any(isinstance(one, SmallInput) and not one.is_shown_already for one in clues):
            rerun = rerun._replace(cases=())  # The same search is made again, and finds that input.
        trace = add_tracing(rerun, grading.problem, grading.result.solution)
        suggest_next_step(session, grading.result, clues, trace=trace)
    return grading


def add_tracing(rerun: Request, problem: Problem, solution: Path) -> Request | None:
    """Return the request that records this run, if it can be recorded."""
    if _find_obstacle_to_tracing(problem, solution):
        return None
    return rerun._replace(is_traced=True, grader="plain")


def _judge_and_trace(session: Session, assignment: Assignment) -> Grading:
    from ojsuite.service.tracing import prepare_to_trace, trace

    if obstacle := _find_obstacle_to_tracing(assignment.problem, assignment.solution):
        raise JudgeError(obstacle)
    problem = prepare_to_trace(session, assignment.problem, assignment.solution)
    grading, clues = grade(session, assignment._replace(problem=problem)), []
    if grading.result.verdict != Verdict.AC:
        # Whoever names the run wants its steps, and should not wait for a search.
        is_named = session.request.cases or session.request.input
        clues = explain(session, grading, Cost.FREE if is_named else Cost.ALL_CASES)
    trace(session, grading, clues)
    return grading


def grade(session: Session, assignment: Assignment) -> Grading:
    """Judge the solution with the request's grader, and record the result."""
    problem, solution, request = assignment.problem, assignment.solution, session.request
    problem = problem if assignment.is_own else problem.trusting_large_answers()
    names = [case.name for case in problem.cases]
    session.emit(Started(Entry(problem.id, solution, assignment.is_own), names, problem.subtasks))
    cases: list[CaseResult] = []
    verdicts, is_in_suite = {Verdict.AC}, suite_of(problem.folder) is not None

    def on_case(case: CaseResult) -> None:
        cases.append(add_site_advice(case, problem))
        session.emit(cases[-1])
        if case.verdict not in verdicts and request.may_rerun and request.grader == "plain":
            from ojsuite.explain.inquiry import start_building

            verdicts.add(case.verdict)
            so_far = Grading(Result(problem.id, solution), problem, session.toolchain)
            start_building(session.pool, so_far, case)

    options = Options(
        session.toolchain,
        goes_on=always_go_on if request.runs_all else has_patience,
        starts_with_large=assignment.is_own and request.grader == "plain",
        quotes_passes=request.quotes_passes,
        digests_failures=request.grader == "contest" or (request.may_rerun and is_in_suite),
        on_case=on_case,
    )
    stated = assignment.stated if request.is_recorded else None
    source = read_for_record(solution) if stated else b""
    grading = choose_grader(request.grader)(session.pool, problem, solution, options)
    result = grading.result
    if result.cases:
        result = result._replace(cases=tuple(cases))
    # This comes before the search for a cause, so that Ctrl-C loses nothing.
    outcome, attempt = record(request, stated, result, source) if stated else (Outcome(), None)
    if result.cases or result.obstacle:  # `presubmit` may have built it, and no more.
        session.emit(Judged(result))
    if outcome.note:
        session.note(outcome.note)
    if outcome.is_newly_solved:
        session.emit(Solved(problem.folder.resolve().name))
    return grading._replace(result=result, attempt=attempt)


def explain(session: Session, grading: Grading, budget: Cost = Cost.RERUNS) -> list[Clue]:
    """Tell each clue as it is found, and return them all."""
    from ojsuite.explain.inquiry import inquire

    if grading.result.obstacle and grading.result.verdict == Verdict.JE:
        explain_error(session, grading.result)
        return []
    session.emit(Explaining(grading.result))
    clues: list[Clue] = []
    for clue in inquire(session.pool, grading, budget if session.request.may_rerun else Cost.FREE):
        clues.append(clue)
        if grading.attempt and isinstance(clue, Cause):
            record_cause(grading.attempt, clue)
        if isinstance(clue, Hindrance):
            session.note(tr("no diagnosis: {obstacle}", obstacle=clue.message))
        elif not isinstance(clue, NoSmallInput):
            session.emit(clue)
    return clues


def find_cause(
    session: Session, grading: Grading, failure: CaseResult, budget: Cost
) -> Cause | None:
    """Return the first cause that is found for this very case, and tell nobody."""
    from ojsuite.explain.inquiry import inquire

    clues = inquire(session.pool, grading, budget, failure)
    causes = (clue for clue in clues if isinstance(clue, Cause))
    return next((cause for cause in causes if cause.case == failure.case.name), None)


def _find_obstacle_to_tracing(problem: Problem, solution: Path) -> str:
    if problem.is_interactive:
        return tr("a run that talks to an interactor cannot be recorded")
    language = known_language(problem.source_of(solution))
    if solution.is_dir() or not language or language.key not in ("c", "cpp", "python"):
        return tr("only a single file of C++, C or Python can be recorded")
    return ""


def explain_error(session: Session, result: Result) -> None:
    """Tell why the judge could not run the solution at all."""
    assert result.obstacle
    session.emit(Explaining(result))
    session.emit(Error(JudgeError(*result.obstacle.message.split("\n"))))


def suggest_next_step(
    session: Session,
    result: Result,
    clues: list[Clue],
    has_stressed: bool = False,
    trace: Request | None = None,
) -> None:
    from ojsuite.service.next_step import choose_next_step

    if step := choose_next_step(result, clues, has_stressed, trace):
        session.emit(step)


def build_or_explain(
    session: Session, problem: Problem, solution: Path, limits: Limits, toolchain: Toolchain
) -> Program | None:
    """Build a solution for a command that judges no case. If it does not compile, say why."""
    try:
        return build(session.pool.lane, problem.source_of(solution), limits, toolchain)
    except CompileError as error:
        grading = reject(problem, solution, toolchain, str(error))
    session.emit(Judged(grading.result))
    suggest_next_step(session, grading.result, explain(session, grading))
    return None


def add_site_advice(result: CaseResult, problem: Problem) -> CaseResult:
    """Return it with what the problem's site would make of a difference in blanks."""
    finding = result.finding
    for option, mode in finding.advice:
        if option == "compare" and problem.site.compare.lower() in (mode, "tokens"):
            remarks = *finding.remarks, tr("the site would accept this output")
            advice = *finding.advice, Advice("site")
            return result._replace(finding=finding._replace(remarks=remarks, advice=advice))
    return result
