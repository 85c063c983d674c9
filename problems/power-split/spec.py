"""Odd numbers, lone powers, every power at once, and parts of seven digits."""

from random import Random

from input_rules import (
    Inputs,
    LargeInputs,
    Reader,
    column,
    fault_in,
    outside_tier,
)

MOST = 10**7


def inputs() -> Inputs:
    tiers = {"tiny": (1, 2, 10), "odd": (3, 1023), "power": (4, 1024), "small": (126, 514, 1022)}
    for tier, numbers in tiers.items():
        for n in numbers:
            yield f"{tier}-{n}", column([n])


def large_inputs() -> LargeInputs:
    yield "odd-largest", lambda: column([MOST - 1])
    yield "power-largest", lambda: column([2**23])
    yield "full-largest", lambda: column([MOST])
    yield "full-every-power", lambda: column([2**23 - 2])
    yield "full-far-apart", lambda: column([2**20 + 2])


def illegal_inputs() -> Inputs:
    yield "zero", column([0])
    yield "too-large", column([MOST + 1])


def random_input(rng: Random) -> str:
    return column([rng.randint(1, 300)])


def read(reader: Reader) -> None:
    reader.row(1, 1, MOST)


def validate_subtask(text: str, name: str) -> str | None:
    n = int(text)
    rules = {"tiny": n <= 10, "odd": n % 2, "power": n.bit_count() == 1, "small": n <= 1024}
    return outside_tier(rules.get(name, True), name)


def validate(text: str) -> str | None:
    return fault_in(text, read)
