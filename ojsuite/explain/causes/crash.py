"""A crash or undefined behaviour: by the runtime's own trace, or else in the checked build."""

import re
import time
from contextlib import suppress

from ojsuite.core.messages import tr
from ojsuite.core.model import CaseResult, Verdict
from ojsuite.core.process.lane import Lane
from ojsuite.core.process.launch import Program
from ojsuite.core.process.pool import Pool
from ojsuite.explain.causes.unset import ZEROS
from ojsuite.explain.model import Cause
from ojsuite.explain.suspect import Suspect
from ojsuite.judging.cases import judge_one
from ojsuite.judging.checked import NoSanitizers, give_room
from ojsuite.judging.traces import CANNOT_START, LOOSE_COMPARISON, Trace, read_trace
from ojsuite.runtime.programs.source import CompileError

RERUN_SECONDS, OTHER_CASES_SECONDS = 5, 1
# The judged build cannot ask for these, since a user's -Werror would make each of them a CE.
MORE_WARNINGS = "-Wall", "-Wextra", "-Wshadow", "-Wno-error"


def find_own_trace(pool: Pool, suspect: Suspect) -> Cause | None:
    trace = suspect.grading.traces.get(suspect.case.name) or read_trace(suspect.failure)
    return _blame(suspect, trace)


def find_loose_comparison(pool: Pool, suspect: Suspect) -> Cause | None:
    """Find a comparison for `sort` that is written with <=."""
    said = rerun_checked(pool.lane, suspect).stderr if suspect.language_key == "cpp" else ""
    return find_by_checked_build(pool, suspect) if re.search(LOOSE_COMPARISON, said) else None


def find_by_checked_build(pool: Pool, suspect: Suspect) -> Cause | None:
    if not suspect.language or not suspect.language.checked_flags:
        return None
    trace = read_trace(rerun_checked(pool.lane, suspect))
    if trace and trace.is_recursion and suspect.failure.verdict == Verdict.WA:
        return None  # Only the checked build's larger frames overflowed.
    return _blame(suspect, trace)


def find_on_other_cases(pool: Pool, suspect: Suspect) -> Cause | None:
    """The case that is shown is the shortest, and the larger ones may fail for another bug."""
    others = [one for one in suspect.result.failures if one.verdict in (Verdict.WA, Verdict.RE)]
    others = [one for one in others if one is not suspect.failure]
    others.sort(key=lambda one: -one.input_bytes)
    deadline, found = time.monotonic() + OTHER_CASES_SECONDS, dict[int, Cause]()

    def attempt(lane: Lane, place: int) -> None:
        if found or time.monotonic() > deadline:
            return
        other, alone = Suspect(suspect.grading, others[place]), pool.only(lane)
        if cause := find_own_trace(alone, other) or find_by_checked_build(alone, other):
            found[place] = cause

    list(pool.each(attempt, range(len(others))))
    if not found:
        return None
    cause = found[min(found)]
    message = tr(
        "this was seen on another case, {case}, and may not be why case {shown} fails: {fault}",
        case=cause.case,
        shown=suspect.case.name,
        fault=cause.message,
    )
    return cause._replace(message=message)


def build_checked(lane: Lane, suspect: Suspect) -> Program:
    """Unset variables hold 0 if they can, so that a crash is not just the symptom of one."""
    attempts: list[tuple[str, ...]] = [()]
    if suspect.is_c_or_cpp:  # An old compiler does not know the flag for zeros.
        attempts = [(ZEROS, *MORE_WARNINGS), MORE_WARNINGS]

    def build() -> Program | None:
        for attempt in attempts:
            with suppress(CompileError):
                return suspect.build(lane, *attempt, checked=True)
        return None

    if program := lane.shared.once(("checked", suspect.source), build):
        return program
    raise NoSanitizers


def rerun_checked(lane: Lane, suspect: Suspect) -> CaseResult:
    limits = give_room(suspect.case).limits
    limits = limits._replace(seconds=min(limits.seconds, RERUN_SECONDS))
    if suspect.failure.verdict == Verdict.TLE:  # It is slow even unchecked, so do not wait for it.
        limits = limits._replace(seconds=1, idle_seconds=1)
    program, case = build_checked(lane, suspect), suspect.case._replace(limits=limits)
    program = program._replace(environment={**program.environment, "OJSUITE_CHECK_COMPARISON": "1"})
    rerun = lane.shared.once(("checked run", suspect), lambda: judge_one(lane, program, case))
    if re.search(CANNOT_START, rerun.stderr):
        raise NoSanitizers
    return rerun


def _blame(suspect: Suspect, trace: Trace | None) -> Cause | None:
    """A trace with no line of the user's in it tells them nothing."""
    cause = trace and suspect.blame(trace.message, trace.frames, trace.gist)
    return cause if cause and cause.line else None
