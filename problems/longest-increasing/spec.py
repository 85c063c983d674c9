"""Ties, the extreme values and very long answers; and the checker, as many are right."""

from itertools import pairwise
from random import Random

from hook_words import tr
from input_rules import (
    Inputs,
    LargeInputs,
    Picture,
    Reader,
    Steady,
    bars_of,
    counted,
    fault_in,
    integers,
    integers_in,
    rows_of,
)

MOST, LARGEST = 500_000, 10**9


def climbing(rng: Random, n: int) -> list[int]:
    return [1000 * i + rng.randint(0, 9000) for i in range(n)]


def one_bucket(rng: Random) -> list[int]:
    """Multiples of a size that g++'s hash tables take, and enough of them to make it take it."""
    buckets = 42_043
    return [buckets * k for k in integers(rng, MOST, 0, LARGEST // buckets)]


def inputs() -> Inputs:
    rng = Steady(1)
    yield "one", counted([0])
    yield "equal", counted([LARGEST] * 6)
    yield "falling", counted(list(range(9, -1, -1)))
    yield "extremes", counted([0, 0, 1, LARGEST - 1, LARGEST, LARGEST])
    yield "late-low", counted([5, 6, 7, 8, 1, 2])
    yield "few-values", counted(integers(rng, 200, 0, 20))
    yield "random", counted(integers(rng, 300, 0, LARGEST))
    yield "climbing", counted(climbing(rng, 300))


def large_inputs() -> LargeInputs:
    yield "large-random", lambda: counted(integers(Steady(2), MOST, 0, LARGEST))
    yield "large-rising", lambda: counted(list(range(MOST)))
    yield "large-high-then-low", lambda: counted([*range(MOST // 2, MOST), *range(MOST // 2)[::-1]])
    yield "large-one-bucket", lambda: counted(one_bucket(Steady(4)))
    yield "large-climbing", lambda: counted(climbing(Steady(3), MOST))


def random_input(rng: Random) -> str:
    return counted(integers(rng, rng.randint(1, 15), 0, rng.choice([9, LARGEST])))


def check(given: str, output: str, answer: str) -> str | None:
    numbers = integers_in(output)
    if numbers is None:
        return tr("the output must be K and then K positions, all integers")
    (count, *positions), values = numbers, list(map(int, given.split()[1:]))
    if len(positions) != count:
        return tr("K is {count}, but {found} positions follow", count=count, found=len(positions))
    for position in positions:
        if not 0 <= position < len(values):
            return tr(
                "{position} is not a position from 0 to {last}",
                position=position,
                last=len(values) - 1,
            )
    for i, j in pairwise(positions):
        if i >= j:
            return tr("the positions must rise, but {j} follows {i}", j=j, i=i)
        if values[i] >= values[j]:
            return tr(
                "the values must rise, but A[{i}] is {a} and A[{j}] is {b}",
                i=i,
                a=values[i],
                j=j,
                b=values[j],
            )
    longest = int(answer.split(maxsplit=1)[0])
    return (
        None
        if count == longest
        else tr(
            "the longest choice has {longest} elements, not {count}", longest=longest, count=count
        )
    )


def read(reader: Reader) -> None:
    (n,) = reader.row(1, 1, MOST)
    reader.row(n, 0, LARGEST)


def validate(text: str) -> str | None:
    return fault_in(text, read)


def illegal_inputs() -> Inputs:
    yield "too-large", "1\n1000000001\n"
    yield "too-few", "2\n1\n"


def picture(text: str) -> Picture:
    return bars_of(rows_of(text)[1], first=0)
