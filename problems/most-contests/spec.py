"""Contests that touch, a long one that starts first, and a short one that blocks two."""

from random import Random

from input_rules import (
    Inputs,
    LargeInputs,
    Reader,
    Steady,
    fault_in,
    integers,
    lines_of,
    require,
    tier_fault,
)

MOST = 10**6
TIERS = {"tiny": 10, "small": 1000, "medium": 100_000, "full": MOST}  # the largest n


def written(contests: list[tuple[int, int]]) -> str:
    return lines_of([len(contests)], *contests)


def drawn(rng: Random, n: int, last: int, longest: int) -> str:
    return written(
        [(a, min(a + rng.randint(1, longest), last)) for a in integers(rng, n, 0, last - 1)]
    )


def inputs() -> Inputs:
    rng = Steady(1)
    yield "tiny-one", written([(0, MOST)])
    yield "tiny-touching", written([(2, 3), (0, 1), (1, 2), (3, MOST)])
    yield "tiny-long-first", written([(0, 10), (1, 2), (3, 4)])
    yield "tiny-short-blocks", written([(0, 5), (4, 6), (5, 10)])
    yield "tiny-same", written([(4, 7)] * 5 + [(3, 7), (7, 8), (1, 4)])
    yield "small-crowded", drawn(rng, 200, 60, 9)
    yield "small-random", drawn(rng, 200, MOST, 50_000)


def large_inputs() -> LargeInputs:
    yield "medium-chain", lambda: written([(a, a + 1) for a in range(100_000, 0, -1)])
    yield "full-random", lambda: drawn(Steady(2), MOST, MOST, 20)


def illegal_inputs() -> Inputs:
    yield "no-length", written([(3, 3)])
    yield "too-late", written([(0, MOST + 1)])


def random_input(rng: Random) -> str:
    return drawn(rng, rng.randint(1, 8), 12, 6)


def read(reader: Reader) -> None:
    (n,) = reader.row(1, 1, MOST)
    for _ in range(n):
        start, end = reader.row(2, 0, MOST)
        require(start < end, "a contest must start before it ends")


def validate_subtask(text: str, name: str) -> str | None:
    return tier_fault(text, 0, TIERS[name])


def validate(text: str) -> str | None:
    return fault_in(text, read)
