"""Trains made from hidden levels: short runs, long chains of levels, and the most pairs."""

from functools import reduce
from operator import or_
from random import Random

from input_rules import (
    Inputs,
    LargeInputs,
    Picture,
    Reader,
    Steady,
    fault_in,
    grid_of,
    integers,
    lines_of,
    require,
    rows_of,
    shuffled,
    tier_fault,
)

MOST = 1000
TIERS = {"small": 10, "medium": 100, "full": MOST}  # the largest n and m


def written(n: int, trains: list[list[int]]) -> str:
    return lines_of([n, len(trains)], *([len(stops), *stops] for stops in trains))


def drawn(rng: Random, n: int, m: int, levels: int, longest: int) -> str:
    level, trains = [0, *integers(rng, n, 1, levels)], []
    for _ in range(m):
        first = rng.randint(1, n - 1)
        last = min(first + rng.randint(1, longest), n)
        lowest = min(level[first], level[last]) - rng.randint(0, 1)
        trains.append([s for s in range(first, last + 1) if level[s] >= lowest])
    return written(n, trains)


def ladder(rng: Random, n: int) -> str:
    """Each train passes one station more than another, so the levels are as many as can be."""
    inner = shuffled(rng, range(2, n))
    return written(n, shuffled(rng, ([1, *sorted(inner[k:]), n] for k in range(n - 1))))


def halves() -> str:
    """Every train gives about 250,000 pairs."""
    return written(MOST, [[1, *range(3, MOST - 2 * (i % 9), 2)] for i in range(MOST)])


def inputs() -> Inputs:
    rng = Steady(1)
    yield "small-smallest", written(2, [[1, 2]])
    yield "small-none-passed", written(6, [[2, 3], [3, 4, 5]])
    yield "small-side-by-side", written(9, [[1, 3], [4, 6], [7, 9], [1, 3]])
    yield "small-nested", written(7, [[1, 7], [2, 6], [3, 5]])
    yield "small-long-and-short", written(8, [[1, 8], [1, 2, 4, 8], [4, 5, 7]])
    yield "small-ladder", ladder(rng, TIERS["small"])
    yield "small-random", drawn(rng, 10, 10, 5, 9)
    yield "medium-short-runs", drawn(rng, 100, TIERS["medium"], 30, 8)
    yield "medium-random", drawn(rng, TIERS["medium"], 60, 12, 99)
    yield "medium-ladder", ladder(rng, 40)


def large_inputs() -> LargeInputs:
    yield "full-ladder", lambda: ladder(Steady(2), MOST)
    yield "full-halves", halves
    yield "full-random", lambda: drawn(Steady(3), MOST, MOST, 200, 300)


def illegal_inputs() -> Inputs:
    yield "not-rising", written(3, [[2, 1]])
    yield "one-stop", written(3, [[2]])
    yield "no-levels-fit", written(4, [[1, 2, 4], [1, 3, 4]])


def random_input(rng: Random) -> str:
    return drawn(rng, rng.randint(2, 10), rng.randint(1, 6), 4, 9)


def levels_fit(trains: list[list[int]]) -> bool:
    """A train can be set aside once no train that is left stops at a station that it passes."""
    stopped = [sum(1 << stop for stop in stops) for stops in trains]
    left = [(s, (1 << t[-1]) - (1 << t[0]) & ~s) for s, t in zip(stopped, trains, strict=True)]
    while left:
        served = reduce(or_, (stops for stops, _ in left))
        blocked = [(stops, passed) for stops, passed in left if passed & served]
        if len(blocked) == len(left):
            return False
        left = blocked
    return True


def read(reader: Reader) -> None:
    n, m = reader.row(2, 1, MOST)
    trains = []
    for _ in range(m):
        count, *stops = reader.any_row(1, n)
        require(count == len(stops) >= 2, "expected s, at least 2, and then s stops")
        require(stops == sorted(set(stops)), "the stops must rise")
        trains.append(stops)
    require(levels_fit(trains), "no choice of levels fits")


def validate_subtask(text: str, name: str) -> str | None:
    return tier_fault(text, 0, TIERS[name]) or tier_fault(text, 1, TIERS[name])


def validate(text: str) -> str | None:
    return fault_in(text, read)


def picture(text: str) -> Picture:
    (n, _), *trains = rows_of(text)
    rows = [
        [v if v in stops else "-" if stops[0] < v < stops[-1] else "" for v in range(1, n + 1)]
        for _, *stops in trains
    ]
    return grid_of(rows, current="-", faded="")
