"""The plain grader, on which the others are built: build, judge each case, and add up the score."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from ojsuite.core.judge import GoesOn, has_patience, judge
from ojsuite.core.messages import JudgeError
from ojsuite.core.model import Case, CaseResult, Finding, Verdict
from ojsuite.core.process.lane import Lane
from ojsuite.core.process.launch import Program
from ojsuite.core.process.pool import Pool
from ojsuite.judging.cases import add_digest, add_quote, judge_and_answer
from ojsuite.judging.result import Grading, Result
from ojsuite.judging.scores import can_score, score
from ojsuite.problem.model import Problem
from ojsuite.runtime.checking.checker import build_checkers
from ojsuite.runtime.programs.build import build
from ojsuite.runtime.programs.source import CompileError, Source, Toolchain


class Options(NamedTuple):
    """These hold for every grader, as each ends in `judge_source`."""

    toolchain: Toolchain
    # It says whether a case is run after time-outs. One that can earn points always is.
    goes_on: GoesOn = has_patience
    # This keeps the cores busy to the end, but an endless loop takes longer to report.
    starts_with_large: bool = False
    quotes_passes: bool = False  # The start of a right output is kept too.
    digests_failures: bool = False  # A wrong output can then be matched with a known mistake's.
    on_case: Callable[[CaseResult], None] = lambda result: None  # It hears each result at once.


def always_go_on(case: Case, timeouts: Sequence[Case]) -> bool:
    return True


def grade_plainly(pool: Pool, problem: Problem, solution: Path, options: Options) -> Grading:
    return judge_source(pool, problem, problem.source_of(solution), options)


def judge_source(pool: Pool, problem: Problem, source: Source, options: Options) -> Grading:
    problem, toolchain = problem.for_language_of(source), options.toolchain
    build_checkers(pool.lane, [case.verifier for case in problem.cases])
    try:
        program = build(pool.lane, source, problem.limits, toolchain)
    except CompileError as error:
        return reject(problem, source.path, toolchain, str(error))
    except JudgeError as error:
        return reject(problem, source.path, toolchain, str(error), Verdict.JE)

    def judge_one(lane: Lane, program: Program, case: Case) -> CaseResult:
        result = judge_and_answer(problem, lane, program, case)
        result = add_quote(lane, result) if options.quotes_passes else result
        return add_digest(lane, result) if options.digests_failures else result

    cases = []
    for one in judge(
        pool,
        program,
        problem.cases,
        judge_one,
        _or_while_it_can_score(problem, options.goes_on),
        first=problem.large if options.starts_with_large else (),
    ):
        cases.append(one)
        options.on_case(one)
    result = Result(problem.id, source.path, tuple(cases))
    result = result._replace(warnings=program.warnings, headers=program.headers)
    return Grading(_add_score(problem, result), problem, toolchain, program)


def reject(
    problem: Problem, solution: Path, toolchain: Toolchain, why: str, verdict: Verdict = Verdict.CE
) -> Grading:
    """Return the grading of a solution that is not run. A CE scores 0, and a JE has no score."""
    result = Result(problem.id, solution, obstacle=Finding(verdict, why))
    if verdict == Verdict.CE:
        result = _add_score(problem, result)
    return Grading(result, problem, toolchain)


def _or_while_it_can_score(problem: Problem, goes_on: GoesOn) -> GoesOn:
    groups = [problem.scoring, *problem.open_scorings.values()] if problem.scoring else []

    @lru_cache(maxsize=2)
    def find_scorable(timeouts: frozenset[str]) -> set[str]:
        return {name for group in groups for name in can_score(group, timeouts)}

    def is_run(case: Case, timeouts: Sequence[Case]) -> bool:
        names = frozenset(one.name for one in timeouts)
        return goes_on(case, timeouts) or case.name in find_scorable(names)

    return is_run


def _add_score(problem: Problem, result: Result) -> Result:
    if problem.scoring is None:
        return result
    nothing = Finding(result.verdict, points=0)
    cases = result.cases or [CaseResult(case, nothing) for case in problem.cases]
    scores = {rule: score(group, cases) for rule, group in problem.open_scorings.items()}
    disagree = len({(one.points, one.group.points) for one in scores.values()}) > 1
    return result._replace(score=score(problem.scoring, cases), scores=scores if disagree else {})
