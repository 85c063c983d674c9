"""Each input is the hidden number, which only the interactor reads."""

from random import Random

from input_rules import (
    Inputs,
    Reader,
    Steady,
    fault_in,
    integers,
    tier_fault,
)

MOST = 10**9
TIERS = {"small": 51, "full": MOST}  # the largest hidden number
SMALL = [1, 2, 50, TIERS["small"]]
FULL = [52, MOST // 2, MOST // 2 + 1, 2**29, 2**29 - 1, MOST - 1, MOST]


def inputs() -> Inputs:
    for number in SMALL:
        yield f"small-{number}", f"{number}\n"
    for number in FULL + integers(Steady(1), 3, 1, MOST):
        yield f"full-{number}", f"{number}\n"


def random_input(rng: Random) -> str:
    return f"{rng.randint(1, rng.choice([51, MOST]))}\n"


def read(reader: Reader) -> None:
    reader.row(1, 1, MOST)


def validate(text: str) -> str | None:
    return fault_in(text, read)


def validate_subtask(text: str, name: str) -> str | None:
    return tier_fault(text, 0, TIERS[name])


def illegal_inputs() -> Inputs:
    yield "zero", "0\n"
    yield "too-large", "1000000001\n"
