"""Equal heights, and long falls that one last cow answers."""

from random import Random

from input_rules import (
    Inputs,
    LargeInputs,
    Picture,
    Reader,
    Steady,
    bars_of,
    column,
    fault_in,
    integers,
    tier_fault,
)

MOST, TALLEST = 100_000, 10**6
TIERS = {"tiny": 10, "small": 1000, "full": MOST}  # the largest N


def written(heights: list[int]) -> str:
    return column([len(heights), *heights])


def inputs() -> Inputs:
    rng = Steady(1)
    yield "tiny-one", written([TALLEST])
    yield "tiny-equal", written([4, 4, 4, 5, 5])
    yield "tiny-last-answers-all", written([9, 7, 5, 1, TALLEST])
    yield "small-few-values", written(integers(rng, 200, 1, 6))
    yield "small-random", written(integers(rng, 200, 1, TALLEST))


def large_inputs() -> LargeInputs:
    yield "full-falling", lambda: written([*range(MOST, 1, -1), TALLEST])
    yield "full-equal", lambda: written([TALLEST] * MOST)
    yield "full-random", lambda: written(integers(Steady(2), MOST, 1, TALLEST))


def illegal_inputs() -> Inputs:
    yield "no-height", written([0])
    yield "too-tall", written([TALLEST + 1])


def random_input(rng: Random) -> str:
    return written(integers(rng, rng.randint(1, 10), 1, 7))


def read(reader: Reader) -> None:
    for _ in range(*reader.row(1, 1, MOST)):
        reader.row(1, 1, TALLEST)


def validate_subtask(text: str, name: str) -> str | None:
    return tier_fault(text, 0, TIERS[name])


def picture(text: str) -> Picture:
    return bars_of(list(map(int, text.split()[1:])))


def validate(text: str) -> str | None:
    return fault_in(text, read)
