"""Apples at her exact reach and just above it, in the first and last places too."""

from random import Random

from input_rules import (
    Inputs,
    Picture,
    Reader,
    Steady,
    bars_of,
    fault_in,
    integers,
    lines_of,
    rows_of,
)


def inputs() -> Inputs:
    rng = Steady(1)
    yield "none", lines_of([200] * 10, [120])
    yield "all-low", lines_of([100] * 10, [120])
    yield "all-exact", lines_of([130] * 10, [100])
    yield "all-just-above", lines_of([151] * 10, [120])
    yield "only-first", lines_of([150] + [151] * 9, [120])
    yield "only-last", lines_of([131] * 9 + [100], [100])
    yield "around-her-hand", lines_of(range(114, 104, -1), [110])
    for number in range(1, 4):
        yield f"random-{number}", random_input(rng)


def illegal_inputs() -> Inputs:
    yield "nine-apples", lines_of([100] * 9, [100])
    yield "too-tall", lines_of([100] * 10, [121])


def random_input(rng: Random) -> str:
    return lines_of(integers(rng, 10, 100, rng.randint(150, 200)), [rng.randint(100, 120)])


def read(reader: Reader) -> None:
    reader.row(10, 100, 200)
    reader.row(1, 100, 120)


def picture(text: str) -> Picture:
    return bars_of(rows_of(text)[0])


def validate(text: str) -> str | None:
    return fault_in(text, read)
