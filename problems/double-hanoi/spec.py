"""The sizes at which each kind of integer overflows, and answers with zeros inside."""

from random import Random

from input_rules import Inputs, Reader, fault_in, tier_fault

MOST = 200
TIERS = {"small": 25, "full": MOST}  # the largest n
SIZES = [
    3,
    4,
    9,
    12,
    TIERS["small"],
    30,
    31,
    53,
    62,
    63,
    64,
    102,
    127,
    128,
    133,
    177,
    MOST - 1,
    MOST,
]


def inputs() -> Inputs:
    for n in SIZES:
        yield f"{'small' if n <= TIERS['small'] else 'full'}-{n}", f"{n}\n"


def illegal_inputs() -> Inputs:
    yield "zero", "0\n"
    yield "too-large", f"{MOST + 1}\n"


def random_input(rng: Random) -> str:
    return f"{rng.randint(1, rng.choice([5, MOST]))}\n"


def read(reader: Reader) -> None:
    reader.row(1, 1, MOST)


def validate_subtask(text: str, name: str) -> str | None:
    return tier_fault(text, 0, TIERS[name])


def validate(text: str) -> str | None:
    return fault_in(text, read)
