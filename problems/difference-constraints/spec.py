"""Cycles of length 0 and -1, cut-off parts, and chains that need every round; and the checker."""

from random import Random

from hook_words import tr
from input_rules import (
    Inputs,
    LargeInputs,
    Reader,
    Steady,
    fault_in,
    integers,
    integers_in,
    lines_of,
    require,
    rows_of,
)

MOST, LARGEST, INT = 5000, 10_000, 2**31

Conditions = list[tuple[int, int, int]]


def written(n: int, conditions: Conditions) -> str:
    return lines_of([n, len(conditions)], *conditions)


def drawn(rng: Random, n: int, m: int, spread: int, least_slack: int) -> str:
    """Around hidden values, which meet the conditions unless the slack may be negative."""
    x, conditions = integers(rng, n + 1, 0, spread), Conditions()
    while len(conditions) < m:
        c, d = integers(rng, 2, 1, n)
        conditions += [(c, d, x[c] - x[d] + rng.randint(least_slack, 2))] * (c != d)
    return written(n, conditions)


def chain(n: int, y: int) -> Conditions:
    """Listed from its far end, so that a round moves only one step along it."""
    return [(v, v + 1, y) for v in range(1, n)]


def inputs() -> Inputs:
    rng = Steady(1)
    yield "one-condition", written(2, [(1, 2, -LARGEST)])
    yield "zero-cycle", written(3, [(1, 2, 4), (2, 3, -9), (3, 1, 5)])
    yield "barely-negative", written(3, [(1, 2, 4), (2, 3, -9), (3, 1, 4)])
    yield "cut-off-cycle", written(4, [(2, 1, 3), (3, 4, -1), (4, 3, 0)])
    yield "repeated-pair", written(3, [(1, 2, 5), (1, 2, -5), (1, 2, 0), (2, 1, 7)])
    yield "ever-tighter", written(2, [(1, 2, -y) for y in range(1, 9)])
    yield "chain", written(9, chain(9, -3))
    yield "random-possible", drawn(rng, 30, 100, 9000, 0)
    yield "random-tight", drawn(rng, 30, 100, 9000, -1)


def large_inputs() -> LargeInputs:
    ring = [(MOST, 1, -LARGEST), *reversed(chain(MOST, -LARGEST))]
    yield "large-chain", lambda: written(MOST, chain(MOST, -LARGEST))
    yield "large-negative-ring", lambda: written(MOST, ring)
    yield "large-random", lambda: drawn(Steady(2), MOST // 3, MOST, 9000, 0)


def illegal_inputs() -> Inputs:
    yield "same-unknown", written(2, [(1, 1, 0)])
    yield "too-large", written(2, [(1, 2, LARGEST + 1)])


def random_input(rng: Random) -> str:
    return drawn(rng, rng.randint(2, 5), rng.randint(1, 7), 6, -2)


def check(given: str, output: str, answer: str) -> str | None:
    (n, _), *conditions = rows_of(given)
    if output.split() == ["NO"]:
        return None if answer.split() == ["NO"] else tr("the conditions can be met, so NO is wrong")
    x = integers_in(output)
    if x is None or len(x) != n or not all(-INT <= value < INT for value in x):
        return tr("the output must be NO, or {n} integers that fit in 32 bits", n=n)
    for c, d, y in conditions:
        if (found := x[c - 1] - x[d - 1]) > y:
            return tr("x{c} - x{d} is {found}, but must be at most {y}", c=c, d=d, found=found, y=y)
    return None


def read(reader: Reader) -> None:
    n, m = reader.row(2, 1, MOST)
    for _ in range(m):
        c, d, _ = reader.row(3, -LARGEST, LARGEST)
        require(c != d and 1 <= c <= n and 1 <= d <= n, "c and d must differ, and be from 1 to n")


def validate(text: str) -> str | None:
    return fault_in(text, read)
