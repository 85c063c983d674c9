"""Equally short runs, runs at either end, and rare painters that are far apart."""

from random import Random

from input_rules import (
    Inputs,
    LargeInputs,
    Picture,
    Reader,
    Steady,
    bars_of,
    fault_in,
    integers,
    lines_of,
    require,
    rows_of,
    shuffled,
    tier_fault,
)

MOST, PAINTERS = 10**6, 2000
TIERS = {"small": (200, 20), "medium": (100_000, 1000), "full": (MOST, PAINTERS)}


def written(painters: list[int]) -> str:
    return lines_of([len(painters), max(painters)], painters)


def drawn(rng: Random, n: int, m: int) -> str:
    return written(shuffled(rng, [*range(1, m + 1), *integers(rng, n - m, 1, m)]))


def inputs() -> Inputs:
    rng = Steady(1)
    yield "small-one", written([1])
    yield "small-one-painter", written([1] * 5)
    yield "small-whole", written([3, 1, 1, 1, 2])
    yield "small-ties", written([1, 1, 2, 3, 1, 2, 3])
    yield "small-at-the-end", written([1, 2, 2, 2, 2, 3, 3, 3, 2, 1])
    yield "small-random", drawn(rng, 200, 20)
    yield "small-few", drawn(rng, 60, 5)


def large_inputs() -> LargeInputs:
    yield "medium-random", lambda: drawn(Steady(2), 100_000, 1000)
    yield "full-random", lambda: written(integers(Steady(3), MOST, 1, PAINTERS))
    yield (
        "full-far-apart",
        lambda: written([*range(3, PAINTERS + 1), *[1] * (MOST - PAINTERS + 1), 2]),
    )


def illegal_inputs() -> Inputs:
    yield "absent-painter", written([1, 3, 3])
    yield "too-many-painters", written(list(range(1, PAINTERS + 2)))


def random_input(rng: Random) -> str:
    return drawn(rng, rng.randint(4, 12), rng.randint(1, 4))


def read(reader: Reader) -> None:
    n, m = reader.row(2, 1, MOST)
    require(m <= PAINTERS, "m must be at most {most}", most=PAINTERS)
    require(len(set(reader.row(n, 1, m))) == m, "every painter must appear")


def validate_subtask(text: str, name: str) -> str | None:
    return tier_fault(text, 0, TIERS[name][0]) or tier_fault(text, 1, TIERS[name][1])


def picture(text: str) -> Picture:
    return bars_of(rows_of(text)[1])


def validate(text: str) -> str | None:
    return fault_in(text, read)
