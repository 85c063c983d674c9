"""A crash or undefined behaviour: by the runtime's own trace, or else in the checked build."""

import re
import time
from contextlib import suppress

from ojsuite.core.judge import GoesOn, has_patience
from ojsuite.core.messages import JudgeError, tr
from ojsuite.core.model import Case, CaseResult, Verdict
from ojsuite.core.process.lane import Lane
from ojsuite.core.process.launch import Program
from ojsuite.core.process.pool import Pool
from ojsuite.explain.causes import traces
from ojsuite.explain.causes.suspect import Suspect
from ojsuite.explain.causes.unset import ZEROS
from ojsuite.explain.model import Cause
from ojsuite.problem.judging import judge, judge_one
from ojsuite.problem.model import Problem, Result
from ojsuite.runtime.programs.recipe import known_language
from ojsuite.runtime.programs.source import CompileError, Source, Toolchain

SLOWER, RERUN_SECONDS, OTHER_CASES_SECONDS = 5, 5, 1


class NoSanitizers(JudgeError):
    def __init__(self) -> None:
        super().__init__(
            tr("the checked build does not work here; it needs the compiler's sanitizers")
        )


def by_own_trace(suspect: Suspect) -> Cause | None:
    if suspect.is_c_or_cpp or suspect.failure.verdict == Verdict.TLE:
        return None
    return _located(suspect, traces.of_runtime(suspect.failure.stderr))


def on_other_cases(pool: Pool, suspect: Suspect) -> Cause | None:
    """The case that is shown is the shortest, and may fail for another bug than the larger ones."""
    others = [one for one in suspect.result.failures if one.verdict in (Verdict.WA, Verdict.RE)]
    others = sorted(others, key=lambda one: -one.input_bytes)
    deadline, found = time.monotonic() + OTHER_CASES_SECONDS, dict[int, Cause]()

    def attempt(lane: Lane, place: int) -> None:
        if found or time.monotonic() > deadline or others[place] is suspect.failure:
            return
        if cause := by_checked_build(lane, suspect.on(others[place])):
            found[place] = cause

    list(pool.each(attempt, range(len(others))))
    if not found:
        return None
    cause = found[min(found)]
    message = tr("on case {case}, {fault}", case=cause.case, fault=cause.message)
    return cause._replace(message=message)


def by_checked_build(lane: Lane, suspect: Suspect) -> Cause | None:
    if not suspect.language or not suspect.language.checked_flags:
        return None
    trace = traces.of_any(checked_rerun(lane, suspect))
    if trace and trace.is_recursion and suspect.failure.verdict == Verdict.WA:
        return None  # only the checked build's larger frames overflowed
    return _located(suspect, trace)


def checked_build(lane: Lane, suspect: Suspect, *flags: str) -> Program:
    """Unset variables hold 0 if they can, so that a crash is not just the symptom of one."""
    for zeros in ([ZEROS], []) if suspect.is_c_or_cpp else ([],):
        with suppress(CompileError):
            return suspect.build(lane, *zeros, *flags, checked=True)
    raise NoSanitizers


def checked_rerun(lane: Lane, suspect: Suspect, *flags: str) -> str:
    """What the checked build says on stderr about the failing case."""
    limits = _roomier(suspect.case).limits
    limits = limits._replace(seconds=min(limits.seconds, RERUN_SECONDS))
    if suspect.failure.verdict == Verdict.TLE:  # it is slow even unchecked, so do not wait for it
        limits = limits._replace(seconds=1, idle_seconds=1)
    program = checked_build(lane, suspect, *flags)
    stderr = judge_one(lane, program, suspect.case._replace(limits=limits)).stderr
    if re.search(traces.CANNOT_START, stderr):
        raise NoSanitizers
    return stderr


def judge_checked(
    pool: Pool,
    problem: Problem,
    source: Source,
    toolchain: Toolchain,
    goes_on: GoesOn = has_patience,
) -> tuple[Result, Cause | None]:
    """Judge every case in the checked build, under limits that allow for it."""
    language = known_language(source)
    if not source.path.exists() or not language or not language.checked_flags:
        return judge(pool, problem, source, toolchain, goes_on), None
    problem = problem._replace(cases=tuple(map(_roomier, problem.cases)))
    result = judge(pool, problem, source, toolchain._replace(checked=True), goes_on)
    if result.verdict == Verdict.CE:
        plain = judge(pool, problem.only(()), source, toolchain)
        if plain.obstacle:
            return plain, None
    cannot_start = any(re.search(traces.CANNOT_START, case.stderr) for case in result.cases)
    if cannot_start or result.verdict == Verdict.CE:
        raise NoSanitizers
    failures = [result.leading_failure, *result.failures] if result.leading_failure else []
    found = (
        _located(Suspect(result, one, toolchain), traces.of_any(one.stderr)) for one in failures
    )
    shown = result._replace(cases=tuple(map(_without_dump, result.cases)), program=None)
    return shown, next(filter(None, found), None)


def _without_dump(case: CaseResult) -> CaseResult:
    trace = traces.of_sanitizer(case.stderr)
    if trace is None or case.verdict != Verdict.RE:
        return case
    finding = case.finding._replace(message=trace.message)
    return case._replace(finding=finding, stderr=case.stderr[: trace.start])


def _roomier(case: Case) -> Case:
    limits = case.limits
    limits = limits._replace(
        seconds=SLOWER * limits.seconds,
        memory_mb=3 * limits.memory_mb + 1024,
        stack_mb=min(2 * limits.memory_mb, 1024),
        idle_seconds=limits.wall_seconds,
    )
    return case._replace(limits=limits)


def _located(suspect: Suspect, trace: traces.Trace | None) -> Cause | None:
    cause = trace and suspect.cause("crash", trace.message, trace.frames)
    return cause._replace(gist=trace.gist) if trace and cause and cause.line else None
