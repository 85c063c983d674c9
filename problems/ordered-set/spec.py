"""Copies, absent and extreme values, and orders that make a plain search tree a chain."""

from bisect import bisect_left, insort
from random import Random

from input_rules import (
    Inputs,
    LargeInputs,
    Reader,
    Steady,
    fault_in,
    lines_of,
    require,
)

MOST, LARGEST = 100_000, 10**7

Operations = list[tuple[int, int]]


def written(operations: Operations) -> str:
    return lines_of([len(operations)], *operations)


def applied(items: list[int], kind: int, x: int) -> bool:
    """Is the operation allowed on this sorted list? If so, it is done."""
    place = bisect_left(items, x)
    if kind == 1:
        insort(items, x)
    if kind == 2:
        return items[place : place + 1] == [x] and items.pop(place) == x
    rules = {4: 1 <= x <= len(items), 5: place > 0, 6: bool(items) and items[-1] > x}
    return rules.get(kind, 1 <= kind <= 6)


def drawn(rng: Random, n: int, largest: int) -> str:
    items: list[int] = []
    operations: Operations = []
    while len(operations) < n:
        kind, x = max(1, rng.randint(-1, 6)), rng.randint(-largest, largest)
        if items and kind != 1 and rng.randint(0, 1):
            k = rng.randint(1, len(items))
            x = k if kind == 4 else items[k - 1]
        if applied(items, kind, x):
            operations.append((kind, x))
    return written(operations)


def chained(values: list[int]) -> str:
    """Then the questions go to both ends and to the last value, wherever the chain hangs."""
    asked = [(4, 1), (4, len(values)), (3, values[-1]), (5, LARGEST), (6, -LARGEST)]
    return written(([(1, x) for x in values] + asked * MOST)[:MOST])


def inputs() -> Inputs:
    rng, both = Steady(1), [(1, LARGEST), (1, -LARGEST)]
    yield "no-output", written([(1, 0), (2, 0)])
    yield "empty", written([(3, 5), (1, 5), (2, 5), (3, 9)])
    yield "extremes", written([*both, (5, LARGEST), (6, -LARGEST), (3, LARGEST), (4, 2)])
    yield "copies", written([(1, 4)] * 3 + [(1, 9), (2, 4), (3, 9), (3, 4), (4, 2), (6, 4), (5, 9)])
    yield "few-values", drawn(rng, 300, 6)
    yield "random", drawn(rng, 200, LARGEST)


def large_inputs() -> LargeInputs:
    inwards = [side * x for x in range(35_000, 0, -1) for side in (1, -1)]
    yield "large-random", lambda: drawn(Steady(2), MOST, LARGEST)
    yield "large-rising", lambda: chained(list(range(60_000)))
    yield "large-inwards", lambda: chained(inwards)
    yield "large-one-value", lambda: chained([7] * (MOST - 5))


def illegal_inputs() -> Inputs:
    yield "removes-absent", written([(1, 1), (2, 2)])
    yield "nothing-below", written([(1, 1), (5, 1)])
    yield "no-such-kind", written([(7, 1)])


def random_input(rng: Random) -> str:
    return drawn(rng, rng.randint(3, 14), 4)


def read(reader: Reader) -> None:
    items: list[int] = []
    for _ in range(*reader.row(1, 1, MOST)):
        require(applied(items, *reader.row(2, -LARGEST, LARGEST)), "this operation is not possible")


def validate(text: str) -> str | None:
    return fault_in(text, read)
