"""Two rows or columns, one rich route that both want, and a best route that blocks the other."""

from random import Random

from input_rules import (
    Inputs,
    LargeInputs,
    Picture,
    Reader,
    Steady,
    fault_in,
    grid_of,
    integers,
    lines_of,
    require,
    rows_of,
    tier_fault,
)

MOST = 50


def written(rows: list[list[int]]) -> str:
    rows[0][0] = rows[-1][-1] = 0
    return lines_of([len(rows), len(rows[0])], *rows)


def drawn(rng: Random, m: int, n: int, largest: int = 100) -> str:
    return written([integers(rng, n, 0, largest) for _ in range(m)])


def inputs() -> Inputs:
    rng = Steady(1)
    yield "small-smallest", written([[0, 100], [7, 0]])
    yield "small-zeros", drawn(rng, 3, 4, 0)
    yield "small-rich-middle", written([[0, 1, 1], [1, 100, 1], [1, 1, 0]])
    yield "small-blocking", written([[0, 9, 9, 5], [0, 0, 9, 0], [0, 0, 9, 0], [0, 5, 9, 0]])
    yield "small-wide", drawn(rng, 2, 10)
    yield "small-tall", drawn(rng, 10, 3)
    yield "small-random", drawn(rng, 5, 6)


def large_inputs() -> LargeInputs:
    yield "small-largest", lambda: drawn(Steady(2), 10, 10)
    yield "full-random", lambda: drawn(Steady(3), MOST, MOST)
    yield "full-wide", lambda: drawn(Steady(4), 7, MOST)
    yield "full-tall", lambda: drawn(Steady(5), MOST, 7)


def illegal_inputs() -> Inputs:
    yield "one-row", written([[0, 0]])
    yield "rich-corner", "2 2\n1 0\n0 0\n"


def random_input(rng: Random) -> str:
    return drawn(rng, rng.randint(2, 4), rng.randint(2, 4), 9)


def read(reader: Reader) -> None:
    m, n = reader.row(2, 2, MOST)
    rows = [reader.row(n, 0, 100) for _ in range(m)]
    require(rows[0][0] == rows[-1][-1] == 0, "the two corners must have 0")


def validate_subtask(text: str, name: str) -> str | None:
    return (tier_fault(text, 0, 10) or tier_fault(text, 1, 10)) if name == "small" else None


def picture(text: str) -> Picture:
    return grid_of(rows_of(text)[1:])


def validate(text: str) -> str | None:
    return fault_in(text, read)
