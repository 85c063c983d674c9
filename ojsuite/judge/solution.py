"""Judge one solution: build it, judge its cases side by side, and add up the score."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from pathlib import Path

from ojsuite.groups import Group
from ojsuite.judge.case import Referee
from ojsuite.judge.factors import limited_for
from ojsuite.judge.scores import can_score, score
from ojsuite.model import Case, CaseResult, Finding, JudgeError, Problem, Result, Source, Verdict
from ojsuite.process.lane import Lane
from ojsuite.process.pool import Pool
from ojsuite.programs.build import build
from ojsuite.programs.program import CompileError, Program, Toolchain
from ojsuite.text import tr

TIMEOUTS_BEFORE_SKIPPING = 3


def source_for(problem: Problem, path: Path) -> Source:
    """A user's solution, with the code that the problem adds to it."""
    return problem.include._replace(path=path) if problem.include else Source(path)


def judge(
    pool: Pool,
    problem: Problem,
    source: Source,
    toolchain: Toolchain,
    run_all: bool = False,
    progress: Callable[[int], None] = lambda done: None,
    large_first: bool = False,
) -> Result:
    """`large_first` keeps the cores busy to the end, but an endless loop takes longer to report."""
    problem = limited_for(problem, source)
    referee = Referee(pool.lane, problem)
    try:
        program = build(pool.lane, source, problem.limits, toolchain)
    except CompileError as error:
        return scored(Result(problem, source.path, obstacle=Finding(Verdict.CE, str(error))))
    except JudgeError as error:
        return Result(problem, source.path, obstacle=Finding(Verdict.JE, str(error)))
    cases = judge_cases(pool, referee, program, run_all, progress, large_first)
    result = Result(problem, source.path, cases, warnings=program.warnings, headers=program.headers)
    return scored(result)


def scored(result: Result) -> Result:
    problem = result.problem
    if problem.scoring is None:
        return result
    nothing = Finding(result.verdict, points=0)
    cases = result.cases or [CaseResult(case, nothing) for case in problem.cases]
    scores = {rule: score(group, cases) for rule, group in _open_scorings(problem).items()}
    disagree = len({(one.points, one.group.points) for one in scores.values()}) > 1
    return result._replace(score=score(problem.scoring, cases), scores=scores if disagree else {})


def _open_scorings(problem: Problem) -> Mapping[str, Group]:
    return {} if problem.is_rule_stated else problem.scorings


def judge_cases(
    pool: Pool,
    referee: Referee,
    program: Program,
    run_all: bool,
    progress: Callable[[int], None],
    large_first: bool,
) -> tuple[CaseResult, ...]:
    problem = referee.problem
    places = {case.name: place for place, case in enumerate(problem.cases)}
    timeouts: list[str] = []

    @lru_cache(maxsize=1)
    def worth_running(timeouts: frozenset[str]) -> set[str]:
        groups = [problem.scoring, *_open_scorings(problem).values()] if problem.scoring else []
        return {name for group in groups for name in can_score(group, timeouts)}

    def is_wanted(case: Case, timeouts: list[str]) -> bool:
        if run_all:
            return True
        before = frozenset(name for name in timeouts if places[name] < places[case.name])
        return len(before) < TIMEOUTS_BEFORE_SKIPPING or case.name in worth_running(before)

    def judge_case(lane: Lane, case: Case) -> CaseResult:
        result = referee.judge(lane, program, case)
        if result.verdict == Verdict.TLE:
            timeouts.append(case.name)
        return result

    judged = {}
    started = sorted(problem.cases, key=lambda case: not (large_first and case.hashes))
    for result in pool.each(judge_case, (c for c in started if is_wanted(c, timeouts))):
        judged[result.case.name] = result
        progress(len(judged))

    # What is skipped is settled again in the cases' order, so that it does not depend on -j.
    results, earlier = [], list[str]()
    skipped = Finding(
        Verdict.SKIP, tr("not run after {count} time-outs", count=TIMEOUTS_BEFORE_SKIPPING)
    )
    for case in problem.cases:
        counts = case.name in judged and is_wanted(case, earlier)
        results.append(judged[case.name] if counts else CaseResult(case, skipped))
        if results[-1].verdict == Verdict.TLE:
            earlier.append(case.name)
    return tuple(results)
