"""Zeros, which never lead; and an n that holds the digit itself."""

from random import Random

from input_rules import (
    Inputs,
    LargeInputs,
    Reader,
    fault_in,
    lines_of,
    require,
)

MOST = 10**6


def inputs() -> Inputs:
    for n, x in (1, 1), (1, 0), (9, 0), (10, 0), (100, 0), (99, 9), (728, 7), (1010, 0), (54321, 4):
        yield f"{n}-{x}", lines_of([n, x])


def large_inputs() -> LargeInputs:
    yield "large-zeros", lambda: lines_of([MOST, 0])
    yield "large-ones", lambda: lines_of([MOST, 1])
    yield "large-eights", lambda: lines_of([888_088, 8])


def illegal_inputs() -> Inputs:
    yield "no-digit", "5 10\n"
    yield "no-numbers", "0 1\n"


def random_input(rng: Random) -> str:
    return lines_of([rng.randint(1, 300), rng.randint(0, 9)])


def read(reader: Reader) -> None:
    n, digit = reader.row(2, 0, MOST)
    require(n >= 1 and digit <= 9, "n must be at least 1, and x must be a digit")


def validate(text: str) -> str | None:
    return fault_in(text, read)
