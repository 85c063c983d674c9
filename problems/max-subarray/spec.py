"""Arrays of every sign, with the best stretch at either end, and sums near 2^31."""

from random import Random

from input_rules import (
    Inputs,
    LargeInputs,
    Picture,
    Reader,
    Steady,
    bars_of,
    counted,
    fault_in,
    integers,
    rows_of,
    tier_fault,
)

MOST, LARGEST = 200_000, 10_000
TIERS = {"small": 2000, "full": MOST}  # the largest n


def inputs() -> Inputs:
    rng = Steady(1)
    yield "small-one", counted([7])
    yield "small-one-negative", counted([-LARGEST])
    yield "small-negative", counted(integers(rng, 50, -LARGEST, -2))
    yield "small-negative-last", counted([-9, -8, -7, -3])
    yield "small-zero-best", counted([-3, 0, -1])
    yield "small-positive", counted(integers(rng, 100, 1, LARGEST))
    yield "small-at-start", counted([9, -2, 9, -30, 5, 5, -40, 1])
    yield "small-at-end", counted([1, -40, 5, 5, -30, 9, -2, 9])
    yield "small-random", counted(integers(rng, TIERS["small"], -LARGEST, LARGEST))
    yield "small-falling", counted(integers(rng, 500, -100, 60))
    yield "small-first-alone", counted([8, -9, 3, 4, -2])
    yield "small-last-alone", counted([3, 4, -9, 8])
    yield "small-negative-first", counted([-2, -8, -7, -5])
    yield "small-two", counted([-LARGEST, -LARGEST])
    yield "small-wide-dip", counted([9, -1, -2, -2, -1, 9])
    yield "small-deep-dip", counted([6, 6, -11, 6, 6, -12, 1, -1, 7])


def large_inputs() -> LargeInputs:
    yield "full-random", lambda: counted(integers(Steady(2), MOST, -LARGEST, LARGEST))
    yield "full-highest", lambda: counted([LARGEST] * MOST)
    yield "full-zigzag", lambda: counted([1 - LARGEST, LARGEST] * (MOST // 2))
    yield "full-lowest", lambda: counted([-LARGEST] * MOST)
    yield "full-valley", lambda: counted([-LARGEST] * (MOST - 999) + [LARGEST] * 999)


def random_input(rng: Random) -> str:
    largest = rng.choice([5, LARGEST])
    return counted(integers(rng, rng.randint(1, 30), -largest, rng.choice([largest, largest, -1])))


def read(reader: Reader) -> None:
    (n,) = reader.row(1, 1, MOST)
    reader.row(n, -LARGEST, LARGEST)


def validate(text: str) -> str | None:
    return fault_in(text, read)


def validate_subtask(text: str, name: str) -> str | None:
    return tier_fault(text, 0, TIERS[name])


def illegal_inputs() -> Inputs:
    yield "empty", "0\n\n"
    yield "too-large", "1\n10001\n"
    yield "too-few", "2\n1\n"


def picture(text: str) -> Picture:
    return bars_of(rows_of(text)[1])
