"""Both sides of 500 digits, and powers of 2 that lie very close to a power of 10."""

from functools import partial
from random import Random

from input_rules import (
    Inputs,
    LargeInputs,
    Reader,
    column,
    fault_in,
)

LEAST, MOST = 1001, 3_099_999


def inputs() -> Inputs:
    for exponent in (LEAST, 1024, 1657, 1660, 1661, 2136, 4095, 13_301):
        yield str(exponent), column([exponent])


def large_inputs() -> LargeInputs:
    for exponent in (70_777, 254_370, 325_147, 2**21 - 1, 2**21, 3_021_377, MOST):
        yield str(exponent), partial(column, [exponent])


def illegal_inputs() -> Inputs:
    yield "too-small", column([LEAST - 1])
    yield "too-large", column([MOST + 1])


def random_input(rng: Random) -> str:
    return column([rng.randint(LEAST, 3000)])


def read(reader: Reader) -> None:
    reader.row(1, LEAST, MOST)


def validate(text: str) -> str | None:
    return fault_in(text, read)
