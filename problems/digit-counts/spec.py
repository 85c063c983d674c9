"""Single numbers, powers of 10 and their neighbours, and zeros inside the limits."""

from random import Random

from input_rules import (
    Inputs,
    LargeInputs,
    Reader,
    Steady,
    fault_in,
    integers,
    lines_of,
    require,
    tier_fault,
)

MOST = 10**12


def inputs() -> Inputs:
    for a, b in (1, 1), (1, 9), (10, 10), (99, 101), (1000, 9999), (305, 20_406):
        yield f"small-{a}-{b}", lines_of([a, b])
    yield "full-last", lines_of([MOST, MOST])
    yield "full-near-the-end", lines_of([MOST - 1001, MOST - 1])


def large_inputs() -> LargeInputs:
    yield "small-whole", lambda: lines_of([1, 10**6])
    yield "full-whole", lambda: lines_of([1, MOST])
    yield "full-inner-zeros", lambda: lines_of([10_000_000_001, 900_807_006_050])
    yield "full-random", lambda: lines_of(sorted(integers(Steady(1), 2, 1, MOST)))


def illegal_inputs() -> Inputs:
    yield "backwards", "2 1\n"
    yield "zero", "0 1\n"


def random_input(rng: Random) -> str:
    return lines_of(sorted(integers(rng, 2, 1, rng.choice([30, 3000]))))


def read(reader: Reader) -> None:
    a, b = reader.row(2, 1, MOST)
    require(a <= b, "a range must not end before it starts")


def validate_subtask(text: str, name: str) -> str | None:
    return tier_fault(text, 1, 10**6 if name == "small" else MOST)


def validate(text: str) -> str | None:
    return fault_in(text, read)
