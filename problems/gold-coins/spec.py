"""Days at the end of a stretch, and on both sides of one."""

from random import Random

from input_rules import (
    Inputs,
    Reader,
    column,
    fault_in,
)

MOST = 10_000


def inputs() -> Inputs:
    for days in (1, 2, 3, 4, 5, 54, 55, 56, 777, 5050, 9869, 9870, 9871, MOST):
        yield str(days), column([days])


def illegal_inputs() -> Inputs:
    yield "no-days", column([0])
    yield "too-many", column([MOST + 1])


def random_input(rng: Random) -> str:
    return column([rng.randint(1, 100)])


def read(reader: Reader) -> None:
    reader.row(1, 1, MOST)


def validate(text: str) -> str | None:
    return fault_in(text, read)
