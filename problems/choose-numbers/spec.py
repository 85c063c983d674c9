"""Sums of 1 and 2, squares of primes, numbers that fool quick tests, and equal values."""

from math import comb
from random import Random

from input_rules import Inputs, LargeInputs, Reader, Steady, fault_in, integers, lines_of, require

MOST, LARGEST = 20, 5_000_000
MANY_WAYS, LARGEST_WITH_MANY = 5000, 100


def written(k: int, numbers: list[int]) -> str:
    return lines_of([len(numbers), k], numbers)


def inputs() -> Inputs:
    rng = Steady(1)
    yield "one-and-two", written(1, [1, 2])
    yield "small-primes", written(1, [1, 1, 2, 3, 4, 5, 7, 9, 25, 49, 121])
    yield "false-primes", written(1, [341, 561, 1105, 1729, 2047, 29341, 1373653, 2221**2, 4999999])
    yield "none", written(2, [2, 4, 6, 8])
    yield "equal", written(7, [1] * 9)
    yield "same-sums", written(2, [1, 2, 3, 4, 5, 6, 6])
    yield "large-square", written(19, [LARGEST] * 18 + [9719**2 - 18 * LARGEST, 49])
    yield "all-but-one", written(MOST - 1, integers(rng, MOST, LARGEST - 999, LARGEST))
    yield "all-but-three", written(MOST - 3, integers(rng, MOST, 1, LARGEST))
    yield "three", written(3, integers(rng, MOST, 1, LARGEST))


def large_inputs() -> LargeInputs:
    yield "large-half", lambda: written(MOST // 2, integers(Steady(2), MOST, 1, LARGEST_WITH_MANY))
    yield "large-all-prime", lambda: written(11, [1] * MOST)


def illegal_inputs() -> Inputs:
    yield "all-chosen", written(2, [1, 2])
    yield "zero", written(1, [0, 2])
    yield "many-and-large", written(10, [LARGEST] * MOST)


def random_input(rng: Random) -> str:
    n = rng.randint(2, 8)
    return written(rng.randint(1, n - 1), integers(rng, n, 1, rng.choice([9, 999])))


def read(reader: Reader) -> None:
    n, k = reader.row(2, 1, MOST)
    require(k < n, "k must be less than n")
    reader.row(n, 1, LARGEST_WITH_MANY if comb(n, k) > MANY_WAYS else LARGEST)


def validate(text: str) -> str | None:
    return fault_in(text, read)
