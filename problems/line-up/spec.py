"""Joins at both ends, an order that comes again after the neighbours left, and an empty line."""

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
    tier_fault,
)

MOST = 100_000
TIERS = {"tiny": 10, "small": 1000, "full": MOST}  # the largest N


def written(joins: list[tuple[int, int]], orders: list[int]) -> str:
    return lines_of([len(joins) + 1], *joins) + column([len(orders), *orders])


def drawn(rng: Random, n: int, m: int) -> str:
    joins = [(rng.randint(1, i - 1), rng.randint(0, 1)) for i in range(2, n + 1)]
    return written(joins, integers(rng, m, 1, n))


def inputs() -> Inputs:
    rng, chain = Steady(1), [(k, 1) for k in range(1, 6)]
    yield "tiny-one", written([], [1])
    yield "tiny-all-leave", written([(1, 0), (1, 1)], [2, 3, 1])
    yield "tiny-new-first", written([(1, 0), (2, 0), (1, 0), (3, 0)], [5, 1])
    yield "tiny-told-again", written(chain, [3, 4, 2, 3])
    yield "tiny-ends-leave", written(chain, [1, 6, 2, 1])
    yield "tiny-random", drawn(rng, 10, 3)
    yield "small-random", drawn(rng, 300, 200)


def large_inputs() -> LargeInputs:
    yield "full-random", lambda: drawn(Steady(2), MOST, MOST)
    yield "full-rightwards", lambda: written([(k, 1) for k in range(1, MOST)], [MOST, 1])
    yield "full-beside-one", lambda: written([(1, 0)] * (MOST - 1), list(range(MOST, 1, -1)))


def illegal_inputs() -> Inputs:
    yield "not-there-yet", written([(2, 0)], [1])
    yield "third-side", written([(1, 0), (1, 2)], [1])


def random_input(rng: Random) -> str:
    n = rng.randint(2, 8)
    return drawn(rng, n, rng.randint(1, n))


def read(reader: Reader) -> None:
    (n,) = reader.row(1, 1, MOST)
    for pupil in range(2, n + 1):
        k, p = reader.row(2, 0, pupil - 1)
        require(k >= 1 and p <= 1, "k must be at least 1, and p must be 0 or 1")
    (m,) = reader.row(1, 1, n)
    for _ in range(m):
        reader.row(1, 1, n)


def validate_subtask(text: str, name: str) -> str | None:
    return tier_fault(text, 0, TIERS[name])


def validate(text: str) -> str | None:
    return fault_in(text, read)
