"""Make a failing input as small as the generator can, within a time budget."""

import marshal
import shutil
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ojsuite.runtime.programs.cache import digest_of
from ojsuite.stress.draws import Draw, Draws, Over, Reducer
from ojsuite.stress.search import Counterexample, Search, is_alike
from ojsuite.stress.speed import HelperFailed


class Shrunk(NamedTuple):
    found: Counterexample
    by_draws: bool  # else by trying more seeds
    runs: int
    is_cut_short: bool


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
    with suppress(Over):
        Reducer(draws, shrinker.replay, shrinker.still_fails, is_over).reduce()
    is_cut_short = is_over()
    return Shrunk(shrinker.confirm_smallest(), True, shrinker.runs, is_cut_short)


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
