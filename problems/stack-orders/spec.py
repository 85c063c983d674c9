"""All eighteen inputs."""

from random import Random

from input_rules import (
    Inputs,
    Reader,
    column,
    fault_in,
)

MOST = 18


def inputs() -> Inputs:
    for n in range(1, MOST + 1):
        yield str(n), column([n])


def illegal_inputs() -> Inputs:
    yield "zero", column([0])
    yield "too-large", column([MOST + 1])


def random_input(rng: Random) -> str:
    return column([rng.randint(1, MOST)])


def read(reader: Reader) -> None:
    reader.row(1, 1, MOST)


def validate(text: str) -> str | None:
    return fault_in(text, read)
