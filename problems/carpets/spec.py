"""Single cells, carpets along the edges, and a thousand on one cell."""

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
    tier_fault,
)

MOST = 1000


def drawn(rng: Random, n: int, m: int) -> str:
    spans = [(sorted(integers(rng, 2, 1, n)), sorted(integers(rng, 2, 1, n))) for _ in range(m)]
    return lines_of([n, m], *([x[0], y[0], x[1], y[1]] for x, y in spans))


def inputs() -> Inputs:
    rng = Steady(1)
    yield "small-one", lines_of([1, 1], [1, 1, 1, 1])
    yield "small-corners", lines_of([3, 3], [1, 1, 1, 1], [3, 3, 3, 3], [1, 3, 1, 3])
    yield "small-edges", lines_of([4, 3], [4, 1, 4, 4], [1, 4, 4, 4], [1, 4, 4, 4])
    yield "small-random", drawn(rng, 9, 12)
    yield "small-crowded", drawn(rng, 30, 100)


def large_inputs() -> LargeInputs:
    yield "full-random", lambda: drawn(Steady(2), MOST, MOST)
    yield "full-whole", lambda: lines_of([MOST, MOST], *[[1, 1, MOST, MOST]] * MOST)


def illegal_inputs() -> Inputs:
    yield "upside-down", "2 1\n2 1 1 1\n"
    yield "outside", "2 1\n1 1 1 3\n"


def random_input(rng: Random) -> str:
    return drawn(rng, rng.randint(1, 6), rng.randint(1, 4))


def read(reader: Reader) -> None:
    n, m = reader.row(2, 1, MOST)
    for _ in range(m):
        top, left, bottom, right = reader.row(4, 1, n)
        require(top <= bottom and left <= right, "the top left corner must come first")


def validate_subtask(text: str, name: str) -> str | None:
    return (tier_fault(text, 0, 50) or tier_fault(text, 1, 100)) if name == "small" else None


def validate(text: str) -> str | None:
    return fault_in(text, read)
