"""Make a failing input as small as the generator can, within a time budget."""

import marshal
import shutil
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from difflib import SequenceMatcher
from pathlib import Path
from typing import NamedTuple

from ojsuite.core.compare import identical
from ojsuite.core.model import Verdict
from ojsuite.runtime.programs.cache import digest_of
from ojsuite.stress.draws import Draw, Draws, Over, Reducer, list_neighbours
from ojsuite.stress.search import Counterexample, Search, is_alike
from ojsuite.stress.speed import HelperFailed

BEST_DISTANCE = 1, False  # One word differs, and the answer does not.
MOST_DIFFERENCES = 2  # So many words may differ in a short input that is still "nearly the same".


class Shrunk(NamedTuple):
    found: Counterexample
    by_draws: bool  # else by trying more seeds
    runs: int
    is_cut_short: bool
    draws: Sequence[Draw] = ()  # They make its input, if they are known.


def shrink(
    search: Search,
    first: Counterexample,
    seconds: int,
    stops: list[int],
    progress: Callable[[int, int], None],
    least_runs: int = 0,
) -> Shrunk:
    """`stops` is that of `signals.held`; `progress` is told the runs and the size so far.

    On a busy machine, it may take up to four times as long to make `least_runs`.
    """
    if not first.repeats:
        return Shrunk(first, False, 0, False)
    shrinker, began = Shrinker(search, first, progress), time.monotonic()
    asked, longest_step = began, 0.0

    def is_over() -> bool:
        """It is, once another step and the final check might not end in time."""
        nonlocal asked, longest_step
        now = time.monotonic()
        asked, longest_step = now, max(longest_step, now - asked)
        allowed = seconds * (4 if shrinker.runs < least_runs else 1)
        return bool(stops) or now + 2 * longest_step > began + allowed

    draws = _read(first.record)
    # A generator that has other sources of chance does not repeat itself.
    if not draws or not shrinker.replay(draws) or digest_of(shrinker.job.stdout) != shrinker.digest:
        progress(0, first.rank[0])
        return Shrunk(search.find_shortest(first, is_over), False, 0, is_over())
    reducer = Reducer(draws, shrinker.replay, shrinker.still_fails, is_over)
    with suppress(Over):
        reducer.reduce()
    is_cut_short, found = is_over(), shrinker.confirm_smallest()
    return Shrunk(
        found, True, shrinker.runs, is_cut_short, draws if found is first else reducer.best
    )


def find_nearest_pass(search: Search, shrunk: Shrunk, seconds: float) -> bytes:
    """Return the input most like the failing one that passes, of those one draw away from it."""
    shrinker = Shrinker(search, shrunk.found, lambda runs, size: None)
    lane, job, deadline = shrinker.lane, shrinker.job, time.monotonic() + seconds
    failing = shrunk.found.result.case.input.read_bytes()
    right_answer, tried = shrunk.found.result.case.answer, {failing}
    distances: dict[bytes, tuple[int, bool]] = {}
    for draws in list_neighbours(list(shrunk.draws)):
        if time.monotonic() > deadline or BEST_DISTANCE in distances.values():
            break
        if shrinker.replay(draws) is None or (given := job.stdout.read_bytes()) in tried:
            continue
        tried.add(given)
        if given.split(b"\n") == [line.rstrip() for line in failing.split(b"\n")]:
            continue  # It would look just the same.
        with suppress(HelperFailed):
            answer = search.answer(lane, job)
            if search.judge_warm(lane, job, answer).verdict == Verdict.AC:
                # The best clue is an input with the same answer, which the program now finds.
                distances[given] = (
                    _count_differences(given, failing),
                    not identical(answer, right_answer),
                )
    most = MOST_DIFFERENCES + len(failing.split()) // 10
    near = [given for given in distances if distances[given][0] <= most]
    nearest = min(near, key=distances.__getitem__, default=b"")
    # Like a failure, it counts only if an ordinary run agrees.
    job.stdout.write_bytes(nearest)
    with suppress(HelperFailed):
        if nearest and not search.confirm(lane, job._replace(record=None)):
            return nearest
    return b""


def _count_differences(one: bytes, other: bytes) -> int:
    """Count the words that must be changed, added or removed."""
    changes = SequenceMatcher(None, one.split(), other.split(), autojunk=False).get_opcodes()
    return sum(
        max(end - start, to - since) for kind, start, end, since, to in changes if kind != "equal"
    )


class Shrinker:
    def __init__(
        self, search: Search, first: Counterexample, progress: Callable[[int, int], None]
    ) -> None:
        self.search, self.first, self.progress = search, first, progress
        self.lane = search.pool.lane
        self.job = search.job(search.pool.lane, first.seed)
        self.digest = digest_of(first.result.case.input)
        self.size = first.rank[0]
        self.fails = {self.digest: True}
        self.best = self.lane.new_folder() / "best.given"
        self.runs = 0

    def replay(self, draws: Draws) -> Draws | None:
        self.progress(self.runs, self.size)
        given: dict[int, list[int]] = {}
        for place, value, _ in draws:
            given.setdefault(place, []).append(value)
        is_done = self.search.generator.run_in_host(self.lane, [self.job], given)
        return _read(self.job.record) if is_done else None

    def still_fails(self) -> bool:
        if (digest := digest_of(self.job.stdout)) not in self.fails:
            self.runs += 1
            try:
                answer = self.search.answer(self.lane, self.job)
                result = self.search.judge_warm(self.lane, self.job, answer)
                self.fails[digest] = is_alike(result, self.first.result)
            except HelperFailed:
                self.fails[digest] = False
        if self.fails[digest]:
            self.size = shutil.copyfile(self.job.stdout, self.best).stat().st_size
        return self.fails[digest]

    def confirm_smallest(self) -> Counterexample:
        """Return the best so far if an ordinary run confirms it, else the first."""
        with suppress(HelperFailed):
            job = self.job._replace(stdout=self.best, record=None)
            found = self.best.exists() and self.search.confirm(self.lane, job)
            if found and is_alike(found.result, self.first.result):
                return found
        return self.first


def _read(record: Path | None) -> Draws | None:
    if record is None or not record.exists():
        return None
    numbers = marshal.loads(record.read_bytes())
    return list(map(Draw, numbers[::3], numbers[1::3], numbers[2::3]))
