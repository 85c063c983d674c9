"""Level ground, a peak that leads nowhere, a run through every cell, and an even slope."""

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

MOST, HIGHEST = 100, 10**9


def written(rows: list[list[int]]) -> str:
    return lines_of([len(rows), len(rows[0])], *rows)


def drawn(rng: Random, rows: int, columns: int, highest: int) -> str:
    return written([integers(rng, columns, 0, highest) for _ in range(rows)])


def winding(n: int) -> str:
    rows = [list(range(i * n, i * n + n))[:: 1 if i % 2 else -1] for i in range(n)]
    return written([[HIGHEST - depth for depth in row] for row in rows])


def inputs() -> Inputs:
    rng = Steady(1)
    yield "one", written([[0]])
    yield "level", written([[7] * 4] * 3)
    yield "lone-peak", written([[HIGHEST, 0, 1, 2, 3]])
    yield "lone-pit", written([[0], [9], [8], [7], [6]])
    yield "winding", winding(6)
    yield "wide", drawn(rng, 3, 20, 9)
    yield "tall", drawn(rng, 20, 3, HIGHEST)


def large_inputs() -> LargeInputs:
    yield "large-winding", lambda: winding(MOST)
    yield "large-slope", lambda: written([list(range(i, i + MOST)) for i in range(MOST)])
    yield "large-random", lambda: drawn(Steady(2), MOST, MOST, 10_000)


def illegal_inputs() -> Inputs:
    yield "below-zero", written([[-1]])
    yield "short-row", written([[1, 2], [3]])


def random_input(rng: Random) -> str:
    return drawn(rng, rng.randint(1, 5), rng.randint(1, 5), 9)


def read(reader: Reader) -> None:
    rows, columns = reader.row(2, 1, MOST)
    for _ in range(rows):
        reader.row(columns, 0, HIGHEST)


def picture(text: str) -> Picture:
    return grid_of(rows_of(text)[1:])


def validate(text: str) -> str | None:
    return fault_in(text, read)
