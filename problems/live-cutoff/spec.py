"""Percentages that fractions get wrong, the scores 0 and 600, and cutoffs that swing."""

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

MOST, TOP = 100_000, 600
TIERS = {"tiny": 10, "small": 500, "medium": 2000, "big": 10_000, "full": MOST}  # the largest n


def written(percent: int, scores: list[int]) -> str:
    return lines_of([len(scores), percent], scores)


def inputs() -> Inputs:
    rng = Steady(1)
    yield "tiny-one", written(1, [0])
    yield "tiny-zeros", written(99, [TOP, 0, 0, 0, 1, TOP, 0, 0, 599, 0])
    yield "tiny-one-prize", written(1, integers(rng, 10, 0, TOP))
    for percent in (29, 57, 58, 70):
        yield f"small-percent-{percent}", written(percent, shuffled(rng, range(200)))
    yield "small-ties", written(35, integers(rng, 500, 0, 5))


def large_inputs() -> LargeInputs:
    yield "medium-random", lambda: written(41, integers(Steady(2), 2000, 0, TOP))
    yield "big-random", lambda: written(82, integers(Steady(3), 10_000, 0, TOP))
    yield "full-random", lambda: written(99, integers(Steady(4), MOST, 0, TOP))
    yield "full-swinging", lambda: written(50, [0, TOP, TOP, 0, 0, 0, TOP, TOP] * (MOST // 8))


def illegal_inputs() -> Inputs:
    yield "everyone-wins", written(100, [5])
    yield "too-high", written(5, [TOP + 1])


def random_input(rng: Random) -> str:
    return written(rng.randint(1, 99), integers(rng, rng.randint(1, 12), 0, rng.choice([3, TOP])))


def read(reader: Reader) -> None:
    n, percent = reader.row(2, 1, MOST)
    require(percent <= 99, "w must be at most 99")
    reader.row(n, 0, TOP)


def validate_subtask(text: str, name: str) -> str | None:
    return tier_fault(text, 0, TIERS[name])


def validate(text: str) -> str | None:
    return fault_in(text, read)
