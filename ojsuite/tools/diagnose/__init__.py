"""Find the line of the user's source on which a failing case went wrong."""

import os
import re
from pathlib import Path

from ojsuite.judge.case import Referee
from ojsuite.judge.solution import judge, source_for
from ojsuite.model import CaseResult, Diagnosis, JudgeError, Limits, Problem, Result, Verdict
from ojsuite.process.pool import Pool
from ojsuite.programs.build import build
from ojsuite.programs.languages import Language
from ojsuite.programs.program import CompileError, Toolchain, Unsupported
from ojsuite.programs.recipe import language_for
from ojsuite.tools.diagnose import traces

NO_SANITIZERS = "the checked build does not work here; it needs the compiler's sanitizers"
SLOWER, RERUN_SECONDS = 5, 5
# What newer standards took away or took over, and errors that no standard forgives.
CHANGED_NAMES = r"\b(gets|random_shuffle|auto_ptr|bind1st|bind2nd|concept|requires|char8_t)\b"
PLAIN_SLIP = r"error: (expected |stray |.* was not declared|.*No such file)|undefined reference"


def language_of(result: Result) -> Language | None:
    try:
        return language_for(source_for(result.problem, result.solution))
    except Unsupported:
        return None


def diagnosed(pool: Pool, result: Result, toolchain: Toolchain, may_rerun: bool) -> Result:
    """The result, with a diagnosis of its first failure if one can be had."""
    failure, language = result.failures[0], language_of(result)
    if language is None or failure.verdict in (Verdict.PE, Verdict.JE):
        return result
    if not language.checked_flags:
        trace = traces.of_runtime(failure.stderr) if failure.verdict != Verdict.TLE else None
        return result._replace(diagnosis=_located(trace, failure, result.solution, ()))
    if not may_rerun:
        return result
    limits = _roomier(failure.case.limits)
    case = failure.case._replace(limits=limits._replace(seconds=min(limits.seconds, RERUN_SECONDS)))
    if failure.verdict == Verdict.TLE:  # it is slow even unchecked, so do not wait for it
        case = case._replace(limits=limits._replace(seconds=1, idle_seconds=1))
    problem = result.problem._replace(cases=(case,), hinter=None)
    try:
        source = source_for(problem, result.solution)
        program = build(pool.lane, source, problem.limits, toolchain._replace(checked=True))
    except CompileError:
        raise JudgeError(NO_SANITIZERS) from None
    rerun = Referee(pool.lane, problem).judge(pool.lane, program, case)
    if re.search(traces.CANNOT_START, rerun.stderr):
        raise JudgeError(NO_SANITIZERS)
    trace = traces.of_sanitizer(rerun.stderr)
    if trace and trace.is_recursion and failure.verdict == Verdict.WA:
        return result  # only the checked build's larger frames overflowed
    return result._replace(diagnosis=_located(trace, failure, result.solution, program.headers))


def judge_checked(
    pool: Pool, problem: Problem, solution: Path, toolchain: Toolchain, run_all: bool
) -> Result:
    """Judge every case in the checked build, under limits that allow for it."""
    source = source_for(problem, solution)
    language = language_of(Result(problem, solution))
    if not solution.exists() or not language or not language.checked_flags:
        return judge(pool, problem, source, toolchain, run_all)
    cases = tuple(case._replace(limits=_roomier(case.limits)) for case in problem.cases)
    problem = problem._replace(cases=cases)
    result = judge(pool, problem, source, toolchain._replace(checked=True), run_all)
    if result.verdict == Verdict.CE:
        plain = judge(pool, problem._replace(cases=(), scoring=None), source, toolchain)
        if plain.obstacle:
            return plain
    cannot_start = any(re.search(traces.CANNOT_START, case.stderr) for case in result.cases)
    if cannot_start or result.verdict == Verdict.CE:
        raise JudgeError(f"--debug: {NO_SANITIZERS}")
    found = [
        _located(traces.of_sanitizer(case.stderr), case, solution, result.headers)
        for case in result.failures
    ]
    cases_shown = tuple(map(without_dump, result.cases))
    return result._replace(cases=cases_shown, diagnosis=next(filter(None, found), None))


def without_dump(case: CaseResult) -> CaseResult:
    trace = traces.of_sanitizer(case.stderr)
    if trace is None or case.verdict != Verdict.RE:
        return case
    finding = case.finding._replace(message=trace.message)
    return case._replace(finding=finding, stderr=case.stderr[: trace.start])


def _roomier(limits: Limits) -> Limits:
    return limits._replace(
        seconds=SLOWER * limits.seconds,
        memory_mb=3 * limits.memory_mb + 1024,
        stack_mb=min(2 * limits.memory_mb, 1024),
        idle_seconds=limits.wall_seconds,
    )


def _located(
    trace: traces.Trace | None, failure: CaseResult, solution: Path, headers: tuple[Path, ...]
) -> Diagnosis | None:
    """The innermost frame that is in one of the user's own files."""
    folder = solution if solution.is_dir() else solution.parent
    own = {os.path.realpath(path) for path in headers}
    for name, line in trace.frames if trace else ():
        beside = folder / os.path.basename(name)
        if os.path.realpath(name) in own:
            file = Path(name)
        elif os.path.isfile(beside) and (
            not os.path.isfile(name) or beside.samefile(name) or beside == solution
        ):
            file = beside
        elif not os.path.dirname(name) and name.endswith(solution.suffix or "/"):
            file = solution  # Java's source, under the name of its class
        else:
            continue
        return trace and Diagnosis(failure.case.name, trace.message, file, line)
    return None


def older_standard(pool: Pool, result: Result, toolchain: Toolchain) -> str | None:
    """For a source that does not compile: an older standard under which it does."""
    language = language_of(result)
    said = result.obstacle.message if result.obstacle else ""
    first = re.search(r".*(error|undefined reference).*(\n.*)?", said)
    if not language or not first or toolchain.std:
        return None
    if re.search(PLAIN_SLIP, first[0]) and not re.search(CHANGED_NAMES, first[0]):
        return None
    for standard in language.standards[1:]:
        name = standard.replace("gnu", "c")
        try:
            source = source_for(result.problem, result.solution)
            build(pool.lane, source, result.problem.limits, toolchain._replace(std=name))
        except (CompileError, JudgeError):
            continue
        return name
    return None
