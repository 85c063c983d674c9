"""The narrowest and widest windows, equal scores, and slopes in both directions."""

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
    tier_fault,
)

MOST, LARGEST = 100_000, 10**6
TIERS = {"small": 1000, "full": MOST}  # the largest N


def written(width: int, scores: list[int]) -> str:
    return lines_of([len(scores), width], scores)


def inputs() -> Inputs:
    rng = Steady(1)
    yield "small-one", written(1, [LARGEST])
    yield "small-narrowest", written(1, [3, 0, 4, 4, LARGEST, 1])
    yield "small-whole", written(8, [9, 8, 7, 6, 5, 4, 3, 2])
    yield "small-first-lowest", written(5, [1, 8, 7, 6, 5])
    yield "small-rising", written(4, list(range(12)))
    yield "small-equal-minima", written(3, [2, 5, 2, 7, 8, 2, 2, 9, 9, 9])
    yield "small-few-values", written(6, integers(rng, 300, 0, 5))
    yield "small-random", written(33, integers(rng, TIERS["small"], 0, LARGEST))


def large_inputs() -> LargeInputs:
    yield "full-rising", lambda: written(MOST // 2, list(range(0, LARGEST, 10)))
    yield "full-falling", lambda: written(MOST // 2, list(range(LARGEST, 0, -10)))
    yield "full-whole", lambda: written(MOST, [LARGEST] * (MOST - 1) + [LARGEST - 1])
    yield "full-wide-valley", lambda: written(70_000, [abs(i - 20_000) for i in range(MOST)])
    yield "full-middle", lambda: written(MOST - 9, [1 + abs(i - MOST // 2) for i in range(MOST)])
    yield "full-narrowest", lambda: written(1, integers(Steady(3), MOST, 0, LARGEST))
    yield "full-random", lambda: written(100, integers(Steady(2), MOST, 0, LARGEST))


def illegal_inputs() -> Inputs:
    yield "too-wide", written(2, [1])
    yield "no-width", written(0, [1])
    yield "too-large", written(1, [LARGEST + 1])


def random_input(rng: Random) -> str:
    n = rng.randint(1, 15)
    return written(rng.randint(1, n), integers(rng, n, 0, rng.choice([5, LARGEST])))


def read(reader: Reader) -> None:
    n, width = reader.row(2, 1, MOST)
    require(width <= n, "M must be at most N")
    reader.row(n, 0, LARGEST)


def validate_subtask(text: str, name: str) -> str | None:
    return tier_fault(text, 0, TIERS[name])


def validate(text: str) -> str | None:
    return fault_in(text, read)


def picture(text: str) -> Picture:
    return bars_of(rows_of(text)[1])
