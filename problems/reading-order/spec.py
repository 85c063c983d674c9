"""Rings, repeats, articles out of reach, a shortcut that a deeper path beats, and a long chain."""

from random import Random

from input_rules import (
    Inputs,
    LargeInputs,
    Picture,
    Reader,
    Steady,
    fault_in,
    graph_of,
    lines_of,
    require,
    rows_of,
)

ARTICLES, REFERENCES = 100_000, 10**6


def written(n: int, pairs: list[tuple[int, int]]) -> str:
    return lines_of([n, len(pairs)], *pairs)


def drawn(rng: Random, n: int, m: int) -> str:
    return written(n, [(rng.randint(1, n), rng.randint(1, n)) for _ in range(m)])


def ten_each(rng: Random) -> str:
    return written(ARTICLES, [(1 + i // 10, rng.randint(1, ARTICLES)) for i in range(REFERENCES)])


def inputs() -> Inputs:
    rng = Steady(1)
    yield "one", written(1, [(1, 1)])
    yield "nothing-to-follow", written(3, [(2, 1), (3, 2)])
    yield "ring", written(4, [(3, 1), (1, 4), (4, 3), (1, 4)])
    yield "shortcut", written(5, [(1, 4), (1, 3), (1, 2), (2, 4), (4, 5)])
    yield "unsorted-last", written(4, [(1, 4), (4, 3), (4, 2)])
    yield "unsorted-level", written(5, [(1, 3), (1, 2), (2, 5), (3, 4)])
    yield "random-sparse", drawn(rng, 100, 250)
    yield "random-dense", drawn(rng, 20, 150)


def large_inputs() -> LargeInputs:
    yield "large-random", lambda: ten_each(Steady(2))
    yield "large-chain", lambda: written(ARTICLES, [(x, x + 1) for x in range(1, ARTICLES)])
    yield "large-star", lambda: written(ARTICLES, [(1, y) for y in range(ARTICLES, 0, -1)])


def illegal_inputs() -> Inputs:
    yield "no-such-article", written(2, [(1, 3)])
    yield "too-many-articles", written(ARTICLES + 1, [(1, 2)])


def random_input(rng: Random) -> str:
    return drawn(rng, rng.randint(2, 7), rng.randint(3, 14))


def read(reader: Reader) -> None:
    n, m = reader.row(2, 1, REFERENCES)
    require(n <= ARTICLES, "n must be at most {most}", most=ARTICLES)
    for _ in range(m):
        reader.row(2, 1, n)


def picture(text: str) -> Picture:
    (n, _), *pairs = rows_of(text)
    return graph_of(range(1, n + 1), pairs, directed=True, marked=[1])


def validate(text: str) -> str | None:
    return fault_in(text, read)
