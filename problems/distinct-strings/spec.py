"""Strings that collide modulo 2^64 and for well-known primes, and that differ in one place."""

import re
from random import Random
from string import ascii_letters, digits

from input_rules import (
    Inputs,
    LargeInputs,
    Reader,
    Steady,
    column,
    fault_in,
    integers,
    outside_tier,
    require,
)

MOST, LONGEST = 10_000, 1500
TIERS = {"tiny": (10, 15), "small": (1000, 150), "full": (MOST, LONGEST)}  # N and the length
BASES = 13, 29, 31, 37, 127, 131, 137, 233, 257, 1331, 13_331
PRIMES = 998_244_353, 10**9 + 7, 10**9 + 9, 2**31 - 1, 19_260_817


def written(strings: list[str]) -> str:
    return column([len(strings), *strings])


def word(rng: Random, length: int, alphabet: str = digits + ascii_letters) -> str:
    return "".join(alphabet[i] for i in integers(rng, length, 0, len(alphabet) - 1))


def colliding(base: int, prime: int) -> list[str]:
    """Subtract neighbouring powers, and then neighbouring differences, until one is 0."""
    sums = [(pow(base, i, prime), [i], list[int]()) for i in range(1024)]
    while (sums := sorted(sums))[0][0] != 0:
        pairs = zip(sums[::2], sums[1::2], strict=True)
        sums = [(b[0] - a[0], b[1] + a[2], b[2] + a[1]) for a, b in pairs]
    return ["".join("ab"[i in side] for i in range(1024)) for side in map(set, sums[0][1:])]


def both_ways(strings: list[str]) -> str:
    return written(strings + [text[::-1] for text in strings])


def overflowing() -> str:
    thue_morse = ["".join(pair[i.bit_count() % 2] for i in range(1024)) for pair in ("ab", "ba")]
    return both_ways([*thue_morse, "a" + "c" * 70, "b" + "c" * 70])


def alike(rng: Random) -> str:
    start, end = word(rng, LONGEST - 103), word(rng, 100)
    return written([start + word(rng, 3) + end for _ in range(MOST)])


def inputs() -> Inputs:
    rng = Steady(1)
    yield "tiny-one", written(["0"])
    yield "tiny-cases", written(["a", "A", "aA", "Aa", "a"])
    yield "tiny-leading", written(["0", "00", "01", "1", "a", "aa", "ab", "b", "A", "AA"])
    yield "small-short", written([word(rng, rng.randint(1, 4), "0aZ") for _ in range(200)])


def large_inputs() -> LargeInputs:
    yield "small-pairs", lambda: written([word(Steady(i % 900), 2) for i in range(1000)])
    yield "small-long", lambda: written([word(Steady(i % 700), 150) for i in range(1000)])
    yield "full-overflow", overflowing
    yield (
        "full-known-primes",
        lambda: both_ways([s for b in BASES for p in PRIMES for s in colliding(b, p)]),
    )
    yield "full-ends-differ", lambda: both_ways(["a" * (LONGEST - 1) + end for end in "abc"])
    yield "full-alike", lambda: alike(Steady(2))


def illegal_inputs() -> Inputs:
    yield "a-space", written(["a b"])
    yield "too-long", written(["a" * (LONGEST + 1)])


def random_input(rng: Random) -> str:
    return written([word(rng, rng.randint(1, 3), "0aA") for _ in range(rng.randint(1, 8))])


def read(reader: Reader) -> None:
    for _ in range(*reader.row(1, 1, MOST)):
        is_fit = re.fullmatch(f"[0-9A-Za-z]{{1,{LONGEST}}}", reader.line())
        require(is_fit, "expected 1 to {most} digits and letters", most=LONGEST)


def validate_subtask(text: str, name: str) -> str | None:
    (n, *strings), (most, longest) = text.split(), TIERS[name]
    return outside_tier(int(n) <= most and max(map(len, strings)) <= longest, name)


def validate(text: str) -> str | None:
    return fault_in(text, read)
