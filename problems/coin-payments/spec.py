"""Equal values, stocks that are just enough, and products and counts beyond 32 bits."""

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

LARGEST, QUESTIONS = 100_000, 1000


def written(values: list[int], questions: list[list[int]]) -> str:
    return lines_of([*values, len(questions)], *questions)


def drawn(rng: Random, values: list[int], n: int, stock: int, price: int) -> str:
    return written(values, [[*integers(rng, 4, 1, stock), rng.randint(1, price)] for _ in range(n)])


def inputs() -> Inputs:
    rng = Steady(1)
    yield "equal-values", written([1] * 4, [[1, 1, 1, 1, price] for price in range(1, 10)])
    yield (
        "cannot-pay",
        written([4, 6, 10, 8], [[9, 9, 9, 9, 7], [1, 1, 1, 1, 30], [1, 1, 1, 1, 28]]),
    )
    yield (
        "large-products",
        written(
            [LARGEST, 65_536, 50_000, 40_000],
            [[LARGEST, 65_535, 50_000, 60_000, price] for price in (LARGEST, 65_536, 90_000)],
        ),
    )
    yield "random", drawn(rng, [5, 2, 7, 3], 40, 6, 60)


def large_inputs() -> LargeInputs:
    yield "large-most-ways", lambda: written([1] * 4, [[LARGEST] * 5] * QUESTIONS)
    yield "large-random", lambda: drawn(Steady(2), [3, 1, 7, 2], QUESTIONS, 15_000, LARGEST)


def illegal_inputs() -> Inputs:
    yield "no-coins", written([1] * 4, [[0, 1, 1, 1, 1]])
    yield "too-many", written([1] * 4, [[1] * 5] * (QUESTIONS + 1))


def random_input(rng: Random) -> str:
    return drawn(rng, integers(rng, 4, 1, 6), rng.randint(1, 3), 3, 25)


def read(reader: Reader) -> None:
    *_, n = reader.row(5, 1, LARGEST)
    require(n <= QUESTIONS, "n must be at most {most}", most=QUESTIONS)
    for _ in range(n):
        reader.row(5, 1, LARGEST)


def validate(text: str) -> str | None:
    return fault_in(text, read)
