"""Single places, ranges that only touch, no claims, and a lie at the end of a long chain."""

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
    lines_of,
    require,
)

MOST, CLAIMS = 10**9, 5000

Claims = list[tuple[int, int, int]]


def written(n: int, claims: Claims) -> str:
    return column([n, len(claims)]) + lines_of(
        *((a, b, ("even", "odd")[odd]) for a, b, odd in claims)
    )


def drawn(rng: Random, n: int, places: int, m: int, honest: int) -> str:
    """The first claims are true of one row, and the rest are guesses."""
    ends = sorted({0, n, *integers(rng, places, 0, n)})
    parities, claims = integers(rng, len(ends), 0, 1), Claims()
    while len(claims) < m:
        i, j = sorted(integers(rng, 2, 0, len(ends) - 1))
        odd = parities[i] ^ parities[j] if len(claims) < honest else rng.randint(0, 1)
        claims += [(ends[i] + 1, ends[j], odd)] * (i < j)
    return written(n, claims)


def inputs() -> Inputs:
    rng = Steady(1)
    yield "no-claims", written(1, [])
    yield "one-place", written(1, [(1, 1, 1), (1, 1, 1), (1, 1, 0), (1, 1, 1)])
    yield "touching", written(4, [(1, 2, 1), (3, 4, 1), (1, 4, 1)])
    yield "overlapping", written(3, [(1, 2, 1), (2, 3, 1), (1, 3, 1)])
    yield "with-a-gap", written(5, [(1, 2, 0), (4, 5, 0), (1, 5, 1)])
    yield "all-true", drawn(rng, 10, 30, 25, 25)
    yield "random", drawn(rng, 11, 30, 25, 12)


def large_inputs() -> LargeInputs:
    chain = [(i, i, 1) for i in range(1, CLAIMS)]
    yield "large-chain", lambda: written(MOST, [*chain, (1, CLAIMS - 1, 0)])
    yield (
        "large-all-new-places",
        lambda: written(MOST, [(2 * i, MOST - i + 1, 1) for i in range(1, CLAIMS + 1)]),
    )
    yield "large-true", lambda: drawn(Steady(2), MOST, 2000, CLAIMS, CLAIMS)
    yield "large-late-lie", lambda: drawn(Steady(3), MOST, 3000, CLAIMS, 4900)


def illegal_inputs() -> Inputs:
    yield "backwards", written(2, [(2, 1, 0)])
    yield "capital", "1\n1\n1 1 Odd\n"


def random_input(rng: Random) -> str:
    return drawn(rng, rng.randint(1, 7), 9, rng.randint(1, 8), 2)


def read(reader: Reader) -> None:
    (n,) = reader.row(1, 1, MOST)
    for _ in range(*reader.row(1, 0, CLAIMS)):
        claim = re.fullmatch("([1-9][0-9]{0,9}) ([1-9][0-9]{0,9}) (odd|even)", reader.line())
        require(
            claim and int(claim[1]) <= int(claim[2]) <= n,
            "expected a range within 1 to n, and odd or even",
        )


def validate(text: str) -> str | None:
    return fault_in(text, read)
