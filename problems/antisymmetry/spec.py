"""Alternating strings, nested stretches, and Thue-Morse, which defeats hashes modulo 2^64."""

import re
from random import Random

from input_rules import (
    Inputs,
    LargeInputs,
    Reader,
    Steady,
    column,
    fault_in,
    integers,
    require,
)

MOST = 500_000


def written(bits: list[int]) -> str:
    return column([len(bits), "".join(map(str, bits))])


def folded(n: int) -> list[int]:
    bits = [0, 0, 1]
    while len(bits) < n:
        bits += [1 - bit for bit in reversed(bits)] + [0]
    return bits[:n]


def inputs() -> Inputs:
    rng = Steady(1)
    yield "one", written([0])
    yield "two", written([1, 0])
    yield "same", written([1] * 9)
    yield "halves", written([0] * 6 + [1] * 6)
    yield "alternating", written([0, 1] * 10 + [0])
    yield "folded", written(folded(70))
    yield "random", written(integers(rng, 150, 0, 1))


def large_inputs() -> LargeInputs:
    yield "large-alternating", lambda: written([0, 1] * (MOST // 2))
    yield "large-thue-morse", lambda: written([i.bit_count() % 2 for i in range(MOST)])
    yield "large-folded", lambda: written(folded(MOST))


def illegal_inputs() -> Inputs:
    yield "a-two", written([2])
    yield "too-short", "2\n1\n"


def random_input(rng: Random) -> str:
    return written(integers(rng, rng.randint(1, 14), 0, 1))


def read(reader: Reader) -> None:
    (n,) = reader.row(1, 1, MOST)
    require(re.fullmatch(f"[01]{{{n}}}", reader.line()), "expected {n} of 0 and 1", n=n)


def validate(text: str) -> str | None:
    return fault_in(text, read)
