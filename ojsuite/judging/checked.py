"""The checked grader: every case runs with the sanitizers, under limits that allow for them."""

import re
from pathlib import Path

from ojsuite.core.messages import JudgeError, tr
from ojsuite.core.model import Case, CaseResult, Verdict
from ojsuite.core.process.pool import Pool
from ojsuite.judging import traces
from ojsuite.judging.plain import Options, grade_plainly
from ojsuite.judging.result import Grading
from ojsuite.problem.model import Problem
from ojsuite.runtime.programs.recipe import known_language

SLOWER = 5


class NoSanitizers(JudgeError):
    def __init__(self) -> None:
        super().__init__(
            tr("the checked build does not work here; it needs the compiler's sanitizers")
        )


def grade_checked(pool: Pool, problem: Problem, solution: Path, options: Options) -> Grading:
    language = known_language(problem.source_of(solution))
    if not solution.exists() or not language or not language.checked_flags:
        return grade_plainly(pool, problem, solution, options)
    # No case is told until it is sure that the sanitizers work.
    toolchain = options.toolchain._replace(checked=True)
    silently = options._replace(toolchain=toolchain, on_case=lambda result: None)
    grading = grade_plainly(pool, problem.with_each_case(give_room), solution, silently)
    result = grading.result
    if result.verdict == Verdict.CE:
        plain = grade_plainly(pool, problem.only(()), solution, options)
        if plain.result.obstacle:
            return plain
        raise NoSanitizers
    if any(re.search(traces.CANNOT_START, case.stderr) for case in result.cases):
        raise NoSanitizers
    found = {one.case.name: trace for one in result.failures if (trace := traces.read_trace(one))}
    result = result._replace(cases=tuple(map(_drop_dump, result.cases)))
    for case in result.cases:
        options.on_case(case)
    return Grading(result, grading.problem, options.toolchain, traces=found)


def give_room(case: Case) -> Case:
    """Return the case with the time and the memory that the checked build needs."""
    limits = case.limits
    limits = limits._replace(
        seconds=SLOWER * limits.seconds,
        memory_mb=3 * limits.memory_mb + 1024,
        stack_mb=min(2 * limits.memory_mb, 1024),
        idle_seconds=limits.wall_seconds,
    )
    return case._replace(limits=limits)


def _drop_dump(case: CaseResult) -> CaseResult:
    """Put one sentence in place of the pages that a sanitizer prints."""
    trace = traces.read_sanitizer(case.stderr)
    if trace is None or case.verdict != Verdict.RE:
        return case
    finding = case.finding._replace(message=trace.message)
    return case._replace(finding=finding, stderr=case.stderr[: trace.start])
