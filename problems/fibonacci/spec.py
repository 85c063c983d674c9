"""The first terms, the first past the modulus, whole periods, and exponents with every bit."""

from random import Random

from input_rules import Inputs, Reader, Steady, fault_in, tier_fault

MOST, PERIOD = 2**63 - 1, 2 * (10**9 + 8)
TIERS = {"small": 92, "full": MOST}  # the largest n
SIZES = [
    1,
    2,
    3,
    44,
    45,
    47,
    80,
    TIERS["small"],
    93,
    10**9 + 8,
    PERIOD,
    PERIOD + 1,
    2**32,
    2**62,
    MOST,
]


def inputs() -> Inputs:
    rng = Steady(1)
    drawn = [rng.randint(2**30, 2**31 - 1) * 2**32 + rng.randint(0, 2**32 - 1) for _ in range(3)]
    for n in SIZES + drawn:
        yield f"{'small' if n <= TIERS['small'] else 'full'}-{n}", f"{n}\n"


def illegal_inputs() -> Inputs:
    yield "zero", "0\n"
    yield "too-large", f"{MOST + 1}\n"


def random_input(rng: Random) -> str:
    return f"{rng.randint(1, rng.choice([10, 1000, MOST]))}\n"


def read(reader: Reader) -> None:
    reader.row(1, 1, MOST)


def validate_subtask(text: str, name: str) -> str | None:
    return tier_fault(text, 0, TIERS[name])


def validate(text: str) -> str | None:
    return fault_in(text, read)
