"""Barren and fertile fields, single rows and columns, and counts far past the modulus."""

from random import Random

from input_rules import (
    Inputs,
    Picture,
    Reader,
    Steady,
    fault_in,
    grid_of,
    integers,
    lines_of,
    rows_of,
)

MOST = 12


def written(field: list[list[int]]) -> str:
    return lines_of([len(field), len(field[0])], *field)


def drawn(rng: Random, rows: int, width: int, percent: int) -> str:
    return written([[int(x <= percent) for x in integers(rng, width, 1, 100)] for _ in range(rows)])


def inputs() -> Inputs:
    rng = Steady(1)
    yield "one-barren", written([[0]])
    yield "one-fertile", written([[1]])
    yield "one-row", written([[1] * MOST])
    yield "one-column", written([[1]] * MOST)
    yield "all-barren", drawn(rng, MOST, MOST, 0)
    yield "all-fertile", drawn(rng, MOST, MOST, 100)
    yield "chequered", written([[(i + j) % 2 for j in range(MOST)] for i in range(MOST)])
    yield "barren-rows", written([[int(i % 3 != 2)] * 5 for i in range(MOST)])
    yield "wide", drawn(rng, 3, MOST, 70)
    yield "tall", drawn(rng, MOST, 4, 70)
    yield "sparse", drawn(rng, MOST, MOST, 30)
    yield "dense", drawn(rng, MOST, MOST, 90)


def illegal_inputs() -> Inputs:
    yield "a-two", written([[2]])
    yield "too-wide", written([[1] * (MOST + 1)])


def random_input(rng: Random) -> str:
    return drawn(rng, rng.randint(1, 4), rng.randint(1, 4), 75)


def read(reader: Reader) -> None:
    rows, width = reader.row(2, 1, MOST)
    for _ in range(rows):
        reader.row(width, 0, 1)


def validate(text: str) -> str | None:
    return fault_in(text, read)


def picture(text: str) -> Picture:
    return grid_of(rows_of(text)[1:], marked=1, faded=0)
