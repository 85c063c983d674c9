"""Every range of small arrays, and the widest ranges of the largest."""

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
)

MOST, LARGEST = 500_000, 10**9


def written(values: list[int], ranges: list[tuple[int, int]]) -> str:
    return lines_of([len(values), len(ranges)], values, *ranges)


def every_range(values: list[int]) -> str:
    return written(values, [(a, b) for b in range(len(values) + 1) for a in range(b)])


def drawn(rng: Random, n: int, q: int, largest: int) -> str:
    starts = integers(rng, q, 0, n - 1)
    return written(integers(rng, n, 0, largest), [(a, rng.randint(a + 1, n)) for a in starts])


def widest() -> str:
    values = [LARGEST - i % 7 for i in range(MOST)]
    return written(values, [(i % 701, MOST - i % 709) for i in range(MOST)])


def inputs() -> Inputs:
    rng = Steady(1)
    yield "one", every_range([LARGEST])
    yield "zeros", every_range([0] * 4)
    yield "every-range", every_range(integers(rng, 17, 0, 99))
    yield (
        "power-of-two",
        written(integers(Steady(4), 1024, 1, 99), [(0, 1024), (512, 1024), (1, 1023)]),
    )
    yield "past-32-bits", every_range([LARGEST] * 9)
    yield "few-questions", drawn(rng, 300, 2, LARGEST)
    yield "many-questions", drawn(rng, 64, 200, LARGEST)


def large_inputs() -> LargeInputs:
    yield "large-random", lambda: drawn(Steady(2), MOST - 1, 50_000, LARGEST)
    yield "large-zeros", lambda: drawn(Steady(3), MOST, 100_000, 0)
    yield "large-widest", widest


def random_input(rng: Random) -> str:
    return drawn(rng, rng.randint(1, 20), rng.randint(1, 10), rng.choice([9, LARGEST]))


def read(reader: Reader) -> None:
    n, q = reader.row(2, 1, MOST)
    reader.row(n, 0, LARGEST)
    for _ in range(q):
        left, right = reader.row(2, 0, n)
        require(left < right, "l must be less than r")


def validate(text: str) -> str | None:
    return fault_in(text, read)


def illegal_inputs() -> Inputs:
    yield "empty-range", "1 1\n5\n0 0\n"
    yield "past-the-end", "1 1\n5\n0 2\n"
    yield "negative", "1 1\n-1\n0 1\n"
    yield "too-few", "1 2\n5\n0 1\n"
