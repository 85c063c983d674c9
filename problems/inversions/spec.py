"""Equal numbers, both extremes, and counts beyond 32 bits."""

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

MOST, LARGEST = 500_000, 10**9
TIERS = {"small": 2500, "medium": 40_000, "full": MOST}  # the largest n


def inputs() -> Inputs:
    rng = Steady(1)
    yield "small-one", counted([LARGEST])
    yield "small-equal", counted([7] * 9)
    yield "small-extremes", counted([LARGEST, LARGEST, 1, LARGEST, 1])
    yield "small-few-values", counted(integers(rng, 301, 1, 5))
    yield "small-random", counted(integers(rng, 200, 1, LARGEST))


def large_inputs() -> LargeInputs:
    yield "medium-ties", lambda: counted(integers(Steady(2), 40_000, 1, 9000))
    yield "full-random", lambda: counted(integers(Steady(3), MOST, 1, LARGEST))
    yield "full-falling", lambda: counted(list(range(LARGEST, LARGEST - MOST, -1)))


def illegal_inputs() -> Inputs:
    yield "zero", counted([0])
    yield "too-few", "2\n1\n"


def random_input(rng: Random) -> str:
    return counted(integers(rng, rng.randint(1, 10), 1, 8))


def read(reader: Reader) -> None:
    (n,) = reader.row(1, 1, MOST)
    reader.row(n, 1, LARGEST)


def validate_subtask(text: str, name: str) -> str | None:
    return tier_fault(text, 0, TIERS[name])


def picture(text: str) -> Picture:
    return bars_of(rows_of(text)[1])


def validate(text: str) -> str | None:
    return fault_in(text, read)
