"""Best paths along either edge, a prize behind small numbers, and triangles of zeros."""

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
    rows_of,
)

MOST = 1000


def written(rows: list[list[int]]) -> str:
    return lines_of([len(rows)], *rows)


def drawn(rng: Random, r: int, largest: int) -> str:
    return written([integers(rng, i + 1, 0, largest) for i in range(r)])


def inputs() -> Inputs:
    rng = Steady(1)
    yield "one", written([[100]])
    yield "zeros", drawn(rng, 4, 0)
    yield "left-edge", written([[9] + [1] * i for i in range(6)])
    yield "right-edge", written([[1] * i + [9] for i in range(6)])
    yield "hidden-prize", written([[1], [2, 1], [2, 1, 1], [2, 1, 1, 100]])
    yield "no-way-back", written([[0], [0, 50], [60, 0, 0]])
    yield "random", drawn(rng, 13, 100)


def large_inputs() -> LargeInputs:
    yield "large-random", lambda: drawn(Steady(2), MOST, 100)
    yield "large-zeros", lambda: written([[0] * (i + 1) for i in range(MOST)])
    yield "large-hundreds", lambda: written([[100] * (i + 1) for i in range(MOST)])


def illegal_inputs() -> Inputs:
    yield "too-large", written([[101]])
    yield "short-row", written([[1], [1]])


def random_input(rng: Random) -> str:
    return drawn(rng, rng.randint(1, 7), 9)


def read(reader: Reader) -> None:
    (r,) = reader.row(1, 1, MOST)
    for i in range(r):
        reader.row(i + 1, 0, 100)


def picture(text: str) -> Picture:
    rows = rows_of(text)[1:]
    spaced = [[cell for number in row for cell in (None, number)][1:] for row in rows]
    return grid_of([[None] * (len(rows) - i) + row for i, row in enumerate(spaced, 1)])


def validate(text: str) -> str | None:
    return fault_in(text, read)
