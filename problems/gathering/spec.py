"""One farm, no cows, a best farm that is empty or is farm 1, and the longest chain."""

from random import Random

from input_rules import (
    Inputs,
    LargeInputs,
    Picture,
    Reader,
    Steady,
    column,
    fault_in,
    graph_of,
    integers,
    is_connected,
    lines_of,
    random_parents,
    require,
    rows_of,
)

MOST, LARGEST = 100_000, 1000


def written(cows: list[int], roads: list[tuple[int, int, int]]) -> str:
    return column([len(cows), *cows]) + lines_of(*roads)


def drawn(rng: Random, n: int, reach: int, largest: int) -> str:
    roads = [(a, b, rng.randint(0, largest)) for a, b in random_parents(rng, n, reach)]
    return written(integers(rng, n, 0, largest), roads)


def inputs() -> Inputs:
    rng = Steady(1)
    yield "one", written([LARGEST], [])
    yield "no-cows", written([0, 0], [(2, 1, 5)])
    yield "empty-middle", written([0, 4, 4, 4], [(1, 2, 3), (3, 1, 3), (1, 4, 3)])
    yield "heavy-leaf", written([1, 1, 1, 9], [(1, 2, 7), (2, 3, 0), (3, 4, 1)])
    yield "random-deep", drawn(rng, 60, 2, LARGEST)
    yield "random-bushy", drawn(rng, 60, 60, LARGEST)


def large_inputs() -> LargeInputs:
    yield (
        "large-chain",
        lambda: written([LARGEST] * MOST, [(v, v + 1, LARGEST) for v in range(1, MOST)]),
    )
    yield "large-random", lambda: drawn(Steady(2), MOST, 300, LARGEST)


def illegal_inputs() -> Inputs:
    yield "not-a-tree", written([1, 1, 1], [(1, 2, 1), (2, 1, 1)])
    yield "too-long", written([1, 1], [(1, 2, LARGEST + 1)])


def random_input(rng: Random) -> str:
    return drawn(rng, rng.randint(1, 8), rng.randint(1, 4), 5)


def read(reader: Reader) -> None:
    (n,) = reader.row(1, 1, MOST)
    for _ in range(n):
        reader.row(1, 0, LARGEST)
    roads = [reader.row(3, 0, MOST) for _ in range(n - 1)]
    require(
        all(length <= LARGEST for *_, length in roads),
        "a length must be at most {most}",
        most=LARGEST,
    )
    is_inside = all(1 <= a <= n and 1 <= b <= n for a, b, _ in roads)
    require(is_inside and is_connected(n, roads), "expected a tree")


def picture(text: str) -> Picture:
    (n,), *rows = rows_of(text)
    return graph_of(range(1, n + 1), rows[n:], notes={i + 1: rows[i][0] for i in range(n)})


def validate(text: str) -> str | None:
    return fault_in(text, read)
