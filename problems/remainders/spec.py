"""Divisors of 1, divisors that are not prime, and products close to 10^18."""

from math import gcd, lcm, prod
from random import Random

from input_rules import (
    Inputs,
    LargeInputs,
    Reader,
    fault_in,
    integers,
    lines_of,
    require,
)

LARGEST, PRODUCT = 100_000, 10**18
NEAR_THE_TOP = [100_000, 99_999, 99_991, 997]


def written(divisors: list[int], number: int) -> str:
    return lines_of([len(divisors)], *([a, number % a] for a in divisors))


def inputs() -> Inputs:
    yield "one", written([LARGEST], LARGEST - 1)
    yield "ones", written([1, 2, 1], 1)
    yield "composite", written([4, 9, 25], 899)
    yield "zeros", written([8, 15, 7], 120)
    yield "small-answer", written(NEAR_THE_TOP, 5)
    yield "falling", written([49, 10, 3], 1000)


def large_inputs() -> LargeInputs:
    ten = [64, 81, 25, 49, 121, 13, 17, 19, 23, 12_007]
    yield "large-last", lambda: written(NEAR_THE_TOP, -1)
    yield "large-middle", lambda: written(NEAR_THE_TOP[::-1], 765_432_109_876_543_210)
    yield "large-ten", lambda: written(ten, 712_345_678_987_654_321)


def illegal_inputs() -> Inputs:
    yield "common-divisor", written([4, 6], 1)
    yield "all-zero", written([3, 5], 0)
    yield "large-remainder", "1\n3 3\n"


def random_input(rng: Random) -> str:
    divisors = [rng.randint(2, 12)]
    for a in integers(rng, 3, 1, 12):
        divisors += [a] * (gcd(a, prod(divisors)) == 1)
    return written(divisors, rng.randint(1, prod(divisors) - 1))


def read(reader: Reader) -> None:
    pairs = [reader.row(2, 0, LARGEST) for _ in range(*reader.row(1, 1, 10))]
    is_fit = all(b < a for a, b in pairs) and any(b for _, b in pairs)
    require(is_fit, "each b must be below its a, and some b must be above 0")
    divisors = [a for a, _ in pairs]
    require(lcm(*divisors) == prod(divisors), "the numbers must have no common divisor")
    require(prod(divisors) <= PRODUCT, "the product must be at most 10^18")


def validate(text: str) -> str | None:
    return fault_in(text, read)
