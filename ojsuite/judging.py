"""The judge itself: build a solution, run it on each case, and decide on what it printed."""

from collections.abc import Callable
from itertools import takewhile
from pathlib import Path

from ojsuite.build import CompileError, build
from ojsuite.compare import compare, identical
from ojsuite.compare.checker import build_checker, check
from ojsuite.load.saved import clean
from ojsuite.model import Case, CaseResult, Finding, Problem, Result, Verdict
from ojsuite.run.lane import Lane, Program
from ojsuite.run.pool import Pool

TIMEOUTS_BEFORE_SKIPPING = 3
HINTED_BYTES = 1 << 20  # a longer output is beyond the help of a hint


class Referee:
    """Judges single cases of one problem."""

    def __init__(self, lane: Lane, problem: Problem) -> None:
        self.problem = problem
        checkers = filter(None, [*problem.checkers, problem.hinter])
        self.programs = {checker: build_checker(lane, checker) for checker in checkers}

    def judge(self, lane: Lane, solution: Program, case: Case) -> CaseResult:
        tidy = case._replace(
            input=clean(case.input, lambda: lane.file("clean.in")),
            answer=clean(case.answer, lambda: lane.file("clean.ans")),
        )
        run = lane.run(solution, self.problem.limits, stdin=tidy.input, stdout=lane.file("output"))
        if fault := run.fault():
            finding = fault
        elif self.problem.checkers:
            finding = self._ask_checkers(lane, tidy, run.stdout)
        elif tidy.answer != case.answer and identical(case.answer, run.stdout):
            finding = Finding(Verdict.AC)  # the answer as it was saved, accidents and all
        else:
            finding = self._compare(lane, tidy, run.stdout)
        cpu_ms, wall_ms = round(run.cpu_seconds * 1000), round(run.wall_seconds * 1000)
        return CaseResult(case, finding, cpu_ms, wall_ms, run.memory_kb)

    def _ask_checkers(self, lane: Lane, case: Case, output: Path) -> Finding:
        for checker in self.problem.checkers:
            finding = check(lane, checker, self.programs[checker], case, output)
            if finding.verdict != Verdict.AC:
                break
        return finding

    def _compare(self, lane: Lane, case: Case, output: Path) -> Finding:
        hinter = self.problem.hinter
        finding = compare(case.answer, output, case.comparison or self.problem.comparison)
        if hinter and finding.verdict == Verdict.WA and 0 < output.stat().st_size <= HINTED_BYTES:
            hint = check(lane, hinter, self.programs[hinter], case, output)
            return finding._replace(hint="" if hint.verdict == Verdict.AC else hint.message)
        return finding


def judge(
    pool: Pool,
    problem: Problem,
    solution: Path,
    python: str,
    run_all: bool = False,
    progress: Callable[[int], None] = lambda done: None,
) -> Result:
    referee = Referee(pool.lane, problem)
    try:
        program = build(pool.lane, solution, problem.limits, python)
    except CompileError as error:
        return Result(problem, solution, compile_error=str(error))

    allowed = len(problem.cases) + 1 if run_all else TIMEOUTS_BEFORE_SKIPPING
    timeouts: list[Case] = []

    def judge_case(lane: Lane, case: Case) -> CaseResult:
        result = referee.judge(lane, program, case)
        if result.verdict == Verdict.TLE:
            timeouts.append(case)
        return result

    judged, wanted = {}, takewhile(lambda _: len(timeouts) < allowed, problem.cases)
    for result in pool.each(judge_case, wanted):
        judged[result.case.name] = result
        progress(len(judged))

    # What is skipped is settled in the cases' order, so that it does not depend on -j.
    skipped = Finding(Verdict.SKIP, f"not run after {TIMEOUTS_BEFORE_SKIPPING} time-outs")
    results, left = [], allowed
    for case in problem.cases:
        results.append(judged[case.name] if left else CaseResult(case, skipped))
        left -= results[-1].verdict == Verdict.TLE
    return Result(problem, solution, tuple(results))
