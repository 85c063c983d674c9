"""Every range of short rows, lengths around powers of 2, and extremes in the very middle."""

from random import Random

from input_rules import (
    Inputs,
    LargeInputs,
    Picture,
    Reader,
    Steady,
    bars_of,
    column,
    fault_in,
    integers,
    lines_of,
    require,
    rows_of,
    shuffled,
)

COWS, QUESTIONS, TALLEST = 50_000, 180_000, 10**6


def written(heights: list[int], ranges: list[list[int]]) -> str:
    return lines_of([len(heights), len(ranges)]) + column(heights) + lines_of(*ranges)


def drawn(rng: Random, n: int, q: int, tallest: int = TALLEST) -> str:
    return written(integers(rng, n, 1, tallest), [sorted(integers(rng, 2, 1, n)) for _ in range(q)])


def peak_in_the_middle() -> str:
    heights = [TALLEST - 40 * abs(i - COWS // 2) + (i == 0) for i in range(COWS)]
    edges = [[1, 2**k + more] for k in range(1, 16) for more in (-1, 0, 1)]
    return written(heights, edges + [[1 + i % 97, COWS - i % 89] for i in range(QUESTIONS - 45)])


def inputs() -> Inputs:
    rng = Steady(1)
    yield "one", written([TALLEST], [[1, 1]])
    yield "extremes", written([TALLEST, 1], [[1, 2], [2, 2], [1, 1]])
    for n in (7, 8, 9, 16):
        ranges = [[a, b] for a in range(1, n + 1) for b in range(a, n + 1)]
        yield f"every-range-{n}", written(shuffled(rng, range(1, n + 1)), ranges)
    yield "random", drawn(rng, 200, 100)


def large_inputs() -> LargeInputs:
    yield "large-random", lambda: drawn(Steady(2), COWS, QUESTIONS)
    yield "large-peak", peak_in_the_middle


def illegal_inputs() -> Inputs:
    yield "backwards", written([1, 2], [[2, 1]])
    yield "no-such-cow", written([1], [[1, 2]])


def random_input(rng: Random) -> str:
    return drawn(rng, rng.randint(1, 10), rng.randint(1, 4), 20)


def read(reader: Reader) -> None:
    n, q = reader.row(2, 1, QUESTIONS)
    require(n <= COWS, "n must be at most {most}", most=COWS)
    for _ in range(n):
        reader.row(1, 1, TALLEST)
    for _ in range(q):
        a, b = reader.row(2, 1, n)
        require(a <= b, "a range must not end before it starts")


def picture(text: str) -> Picture:
    (n, _), *rows = rows_of(text)
    return bars_of([height for (height,) in rows[:n]])


def validate(text: str) -> str | None:
    return fault_in(text, read)
