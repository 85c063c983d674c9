"""Every pattern of exponents, squares, large prime factors, and very many divisors."""

from math import gcd, lcm
from random import Random

from input_rules import Inputs, LargeInputs, Reader, Steady, fault_in, lines_of, require, tier_fault

QUESTIONS, LARGEST = 2000, 2 * 10**9
TIERS = {"small": (100, 10_000), "full": (QUESTIONS, LARGEST)}  # the most questions, the largest
RICHEST, PRIME, ROOT_PRIME = 1_396_755_360, 1_999_999_973, 44_711


def written(questions: list[list[int]]) -> str:
    return lines_of([len(questions)], *questions)


def patterns(p: int, most: int) -> list[list[int]]:
    pairs = [(high, low) for high in range(most + 1) for low in range(high + 1)]
    return [[p**a0, p**a1, p**b0, p**b1] for a0, a1 in pairs for b1, b0 in pairs]


def smooth(rng: Random, largest: int) -> int:
    number = 1
    for _ in range(rng.randint(0, 12)):
        factor = (2, 2, 3, 3, 5, 7, 11, 97, 4001)[rng.randint(0, 8)]
        number *= factor if number * factor <= largest else 1
    return number


def solvable(rng: Random, largest: int) -> list[int]:
    x, a0 = smooth(rng, largest), smooth(rng, largest)
    b0 = gcd(x, smooth(rng, largest)) * smooth(rng, largest // x)
    return [a0, gcd(x, a0), b0, lcm(x, b0)]


def unchecked(rng: Random, largest: int) -> list[int]:
    a0, b1 = smooth(rng, largest), smooth(rng, largest)
    return [a0, gcd(a0, smooth(rng, largest)), gcd(b1, smooth(rng, largest)), b1]


def drawn(rng: Random, n: int, largest: int) -> str:
    return written([(solvable if i % 3 < 2 else unchecked)(rng, largest) for i in range(n)])


def inputs() -> Inputs:
    rng = Steady(1)
    yield "small-ones", written([[1, 1, 1, 1]])
    yield "small-exponents", written(patterns(3, 3))
    yield "small-foreign-prime", written([[7, 7, 12, 12], [14, 7, 2, 4], [9973, 9973, 1, 1]])
    yield "small-squares", written([[1, 1, k * k, k * k] for k in range(1, 101)])
    yield "small-random", drawn(rng, *TIERS["small"])
    yield "full-large-prime", written(patterns(PRIME, 1))
    yield "full-large-square", written(patterns(ROOT_PRIME, 2))
    yield "full-extremes", written([[1, 1, b, b] for b in (LARGEST, RICHEST, 2**30, 44_721**2)])
    yield "full-random", drawn(rng, 150, LARGEST)


def large_inputs() -> LargeInputs:
    yield (
        "full-near-the-top",
        lambda: written([[6, 1, b, b] for b in range(LARGEST - QUESTIONS, LARGEST)]),
    )
    yield "full-primes", lambda: written([[i, 1, PRIME, PRIME] for i in range(1, QUESTIONS + 1)])
    yield "full-many", lambda: drawn(Steady(2), QUESTIONS, LARGEST)


def illegal_inputs() -> Inputs:
    yield "a1-does-not-divide", written([[4, 3, 1, 1]])
    yield "b0-does-not-divide", written([[1, 1, 3, 4]])
    yield "zero", written([[1, 1, 1, 0]])


def random_input(rng: Random) -> str:
    return drawn(rng, rng.randint(1, 3), rng.choice([100, 10_000]))


def read(reader: Reader) -> None:
    (n,) = reader.row(1, 1, QUESTIONS)
    for _ in range(n):
        a0, a1, b0, b1 = reader.row(4, 1, LARGEST)
        require(a0 % a1 == 0 and b1 % b0 == 0, "a1 must divide a0, and b0 must divide b1")


def validate_subtask(text: str, name: str) -> str | None:
    is_too_large = max(map(int, text.split())) > TIERS[name][1]
    return "a number is too large" if is_too_large else tier_fault(text, 0, TIERS[name][0])


def validate(text: str) -> str | None:
    return fault_in(text, read)
