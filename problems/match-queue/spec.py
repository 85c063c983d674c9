"""Rows with different heights, the extreme heights, and the most inversions."""

from random import Random

from input_rules import (
    Inputs,
    LargeInputs,
    Reader,
    Steady,
    fault_in,
    integers,
    lines_of,
    require,
    shuffled,
    tier_fault,
)

MOST, TALLEST = 100_000, 2**31 - 1
TIERS = {"tiny": 10, "small": 100, "medium": 1000, "full": MOST}  # the largest n


def written(a: list[int], b: list[int]) -> str:
    return lines_of([len(a)], a, b)


def row(rng: Random, n: int, tallest: int) -> list[int]:
    slack = sorted(integers(rng, n, 0, tallest - n + 1))
    return shuffled(rng, (height + i for i, height in enumerate(slack)))


def drawn(rng: Random, n: int, tallest: int) -> str:
    return written(row(rng, n, tallest), row(rng, n, tallest))


def with_inversions(n: int, count: int) -> str:
    left, b = list(range(n)), []
    while left:
        skipped = min(count, len(left) - 1)
        count -= skipped
        b.append(left.pop(skipped))
    return written(list(range(n)), b)


def inputs() -> Inputs:
    rng = Steady(1)
    yield "tiny-one", written([0], [TALLEST])
    yield "tiny-extremes", written([0, TALLEST, TALLEST - 1], [TALLEST - 1, TALLEST, 0])
    yield "tiny-alike", written([5, 1, 9, 3], [60, 20, 70, 40])
    yield "tiny-rotated", written([2, 3, 4, 1], [4, 1, 2, 3])
    yield "tiny-equally-untidy", written([2, 1, 3, 4], [1, 2, 4, 3])
    yield "tiny-random", drawn(rng, TIERS["tiny"], 30)
    yield "small-power-of-two", drawn(rng, 64, 63)
    yield "small-random", drawn(rng, TIERS["small"], TALLEST)
    yield "medium-random", drawn(rng, TIERS["medium"], TALLEST)


def large_inputs() -> LargeInputs:
    yield (
        "full-reversed",
        lambda: written(list(range(MOST)), list(range(TALLEST, TALLEST - MOST, -1))),
    )
    yield "full-the-modulus", lambda: with_inversions(15_000, 10**8 - 3)
    yield "full-random", lambda: drawn(Steady(2), MOST, TALLEST)


def illegal_inputs() -> Inputs:
    yield "equal-heights", written([1, 2], [3, 3])
    yield "too-tall", written([TALLEST + 1], [1])


def random_input(rng: Random) -> str:
    return drawn(rng, rng.randint(1, 8), rng.choice([12, TALLEST]))


def read(reader: Reader) -> None:
    (n,) = reader.row(1, 1, MOST)
    for _ in range(2):
        require(len(set(reader.row(n, 0, TALLEST))) == n, "the heights must differ")


def validate_subtask(text: str, name: str) -> str | None:
    return tier_fault(text, 0, TIERS[name])


def validate(text: str) -> str | None:
    return fault_in(text, read)
