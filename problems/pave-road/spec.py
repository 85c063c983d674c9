"""Level roads, plateaus, slopes, and the zigzag that takes longest."""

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

MOST, DEEPEST = 100_000, 10_000
TIERS = {"small": 10, "medium": 1000, "full": MOST}  # the largest n


def inputs() -> Inputs:
    rng = Steady(1)
    yield "small-level", counted([0])
    yield "small-one", counted([DEEPEST])
    yield "small-falling", counted([9, 7, 7, 2])
    yield "small-rising", counted([0, 1, 1, 4, 8])
    yield "small-plateaus", counted([3, 3, 1, 1, 5, 5, 2, 2, 4, 4])
    yield "small-gaps", counted([2, 0, 0, 6, 0, 1, 0])
    yield "small-random", counted(integers(rng, TIERS["small"], 0, DEEPEST))
    yield "medium-shallow", counted(integers(rng, TIERS["medium"], 0, 3))
    yield "medium-random", counted(integers(rng, TIERS["medium"], 0, DEEPEST))


def large_inputs() -> LargeInputs:
    yield "full-zigzag", lambda: counted([0, DEEPEST] * (MOST // 2))
    yield "full-flat", lambda: counted([DEEPEST] * MOST)
    yield "full-slope", lambda: counted([1 + i // 10 for i in range(MOST)])
    yield "full-random", lambda: counted(integers(Steady(2), MOST, 0, DEEPEST))


def illegal_inputs() -> Inputs:
    yield "too-deep", counted([DEEPEST + 1])
    yield "negative", counted([-1])


def random_input(rng: Random) -> str:
    return counted(integers(rng, rng.randint(1, 12), 0, rng.choice([4, DEEPEST])))


def read(reader: Reader) -> None:
    (n,) = reader.row(1, 1, MOST)
    reader.row(n, 0, DEEPEST)


def validate_subtask(text: str, name: str) -> str | None:
    return tier_fault(text, 0, TIERS[name])


def validate(text: str) -> str | None:
    return fault_in(text, read)


def picture(text: str) -> Picture:
    return bars_of(rows_of(text)[1])
