"""All eight boards. The larger ones are listed as large, to spare the brute force."""

from functools import partial
from random import Random

from input_rules import (
    Inputs,
    LargeInputs,
    Reader,
    column,
    fault_in,
)


def inputs() -> Inputs:
    for n in (6, 7, 8):
        yield str(n), column([n])


def large_inputs() -> LargeInputs:
    for n in range(9, 14):
        yield str(n), partial(column, [n])


def illegal_inputs() -> Inputs:
    yield "too-small", column([5])
    yield "too-large", column([14])


def random_input(rng: Random) -> str:
    return column([rng.randint(6, 7)])


def read(reader: Reader) -> None:
    reader.row(1, 6, 13)


def validate(text: str) -> str | None:
    return fault_in(text, read)
