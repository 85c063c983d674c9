"""Rich cells out of reach, totals far below 0, and a last jump of just enough."""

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

MOST, LARGEST = 200_000, 1000


def written(shortest: int, longest: int, values: list[int]) -> str:
    return lines_of([len(values), shortest, longest], [0, *values])


def drawn(rng: Random, n: int, shortest: int, longest: int, largest: int = LARGEST) -> str:
    return written(shortest, longest, integers(rng, n, -largest, largest))


def inputs() -> Inputs:
    rng = Steady(1)
    yield "small-one", written(1, 1, [-LARGEST])
    yield "small-out-of-reach", written(3, 3, [900, 900, -1, 900, 900, -1, 900])
    yield "small-must-land", written(1, 2, [50, -9, -7])
    yield "small-leaves-early", written(1, 3, [5, -9, -9])
    yield "small-gaps", drawn(rng, 60, 7, 8)
    yield "small-random", drawn(rng, 200, 3, 17)


def large_inputs() -> LargeInputs:
    yield "small-largest", lambda: drawn(Steady(2), 10_000, 20, 5000)
    yield "full-lowest", lambda: written(1, 1, [-LARGEST] * MOST)
    yield "full-rich-gaps", lambda: written(2, 2, [LARGEST, -LARGEST] * (MOST // 2))
    yield "full-wide", lambda: drawn(Steady(3), MOST, 9, MOST // 2)
    yield "full-falling", lambda: written(3, 60_000, [-1 - i // 200 for i in range(MOST)])


def illegal_inputs() -> Inputs:
    yield "too-long", written(1, 2, [1])
    yield "rich-start", "1 1 1\n5 5\n"


def random_input(rng: Random) -> str:
    n = rng.randint(1, 12)
    shortest, longest = sorted(integers(rng, 2, 1, min(n, 5)))
    return drawn(rng, n, shortest, longest, 9)


def read(reader: Reader) -> None:
    n, shortest, longest = reader.row(3, 1, MOST)
    require(shortest <= longest <= n, "L must be at most R, and R at most N")
    require(reader.row(n + 1, -LARGEST, LARGEST)[0] == 0, "cell 0 must have the value 0")


def validate_subtask(text: str, name: str) -> str | None:
    return tier_fault(text, 0, 10_000 if name == "small" else MOST)


def picture(text: str) -> Picture:
    return bars_of(rows_of(text)[1], first=0)


def validate(text: str) -> str | None:
    return fault_in(text, read)
