"""The answers 1 and b - 1, a above b, moduli that are not prime, and the longest run of Euclid."""

from math import gcd
from random import Random

from input_rules import (
    Inputs,
    LargeInputs,
    Reader,
    fault_in,
    integers,
    lines_of,
    require,
    tier_fault,
)

MOST = 2 * 10**9
TIERS = {"small": 1000, "medium": 5 * 10**7, "full": MOST}  # the largest b


def inputs() -> Inputs:
    for a, b in (3, 2), (2, 3), (11, 10), (999, 1000), (7, 360), (MOST, 997), (610, 987):
        yield f"small-{a}-{b}", lines_of([a, b])


def large_inputs() -> LargeInputs:
    yield "medium-composite", lambda: lines_of([1_234_567_891, 5 * 10**7])
    yield "full-last", lambda: lines_of([MOST - 1, MOST])
    yield "full-half", lambda: lines_of([2, MOST - 1])
    yield "full-fibonacci", lambda: lines_of([1_134_903_170, 1_836_311_903])
    yield "full-a-above-b", lambda: lines_of([MOST, 1_999_999_973])


def illegal_inputs() -> Inputs:
    yield "no-answer", "4 6\n"
    yield "too-small", "1 5\n"


def random_input(rng: Random) -> str:
    a, b = integers(rng, 2, 2, 60)
    return lines_of([a, b]) if gcd(a, b) == 1 else random_input(rng)


def read(reader: Reader) -> None:
    require(gcd(*reader.row(2, 2, MOST)) == 1, "the numbers must have no common divisor")


def validate_subtask(text: str, name: str) -> str | None:
    return tier_fault(text, 1, TIERS[name])


def validate(text: str) -> str | None:
    return fault_in(text, read)
