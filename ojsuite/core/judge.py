"""Judge a program on many cases, side by side."""

from collections import deque
from collections.abc import Callable, Collection, Iterator, Sequence
from pathlib import Path

from ojsuite.core.case import judge_case
from ojsuite.core.messages import plural, tr
from ojsuite.core.model import Case, CaseResult, Finding, Verdict
from ojsuite.core.process.lane import Lane
from ojsuite.core.process.launch import Program
from ojsuite.core.process.pool import Pool

MOST_TIMEOUTS, MOST_SECONDS = 3, 3

JudgeOne = Callable[[Lane, Program, Case], CaseResult]
GoesOn = Callable[[Case, Sequence[Case]], bool]  # is it run, after these earlier cases timed out?


def has_patience(case: Case, timeouts: Sequence[Case]) -> bool:
    seconds = sum(one.limits.seconds for one in timeouts)
    return len(timeouts) < MOST_TIMEOUTS and seconds < MOST_SECONDS


def judge(
    pool: Pool,
    program: Program,
    cases: Sequence[Case],
    judge_one: JudgeOne = judge_case,
    goes_on: GoesOn = has_patience,
    first: Collection[str] = (),
) -> Iterator[CaseResult]:
    """Each case's result, in their order, as soon as it is sure. Those in `first` start first."""
    places = {case.name: place for place, case in enumerate(cases)}
    seen_timeouts: list[Case] = []
    stops, running = pool.lane.new_folder(), dict[Path, Case]()

    def is_wanted(case: Case, timeouts: list[Case]) -> bool:
        return goes_on(case, [one for one in timeouts if places[one.name] < places[case.name]])

    def attempt(lane: Lane, case: Case) -> tuple[str, CaseResult | None]:
        stop = stops / str(places[case.name])
        running[stop] = case
        is_run = is_wanted(case, seen_timeouts)
        result = judge_one(lane, program._replace(stop=stop), case) if is_run else None
        del running[stop]
        if stop.exists():
            return case.name, None
        if result and result.verdict == Verdict.TLE:
            seen_timeouts.append(case)
            for others_stop, other in running.copy().items():
                if not is_wanted(other, seen_timeouts):
                    others_stop.touch()
        return case.name, result

    # What is skipped is settled again in the cases' order, so that it does not depend on the lanes.
    waiting, timeouts = deque(cases), list[Case]()
    finished: dict[str, CaseResult | None] = {}
    for name, result in pool.each(attempt, sorted(cases, key=lambda case: case.name not in first)):
        finished[name] = result
        while waiting and waiting[0].name in finished:
            case = waiting.popleft()
            result = finished.pop(case.name)
            if result is None or not is_wanted(case, timeouts):
                why = tr("not run after {timeouts}", timeouts=plural(len(timeouts), "time-out"))
                result = CaseResult(case, Finding(Verdict.SKIP, why))
            if result.verdict == Verdict.TLE:
                timeouts.append(case)
            yield result
