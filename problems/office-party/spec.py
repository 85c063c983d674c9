"""Gloomy companies, two levels skipped, a head in the middle, and the deepest and widest trees."""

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

MOST, LOWEST, HIGHEST = 6000, -128, 127


def written(happiness: list[int], pairs: list[tuple[int, int]]) -> str:
    return column([len(happiness), *happiness]) + lines_of(*pairs)


def chain(happiness: list[int]) -> str:
    return written(happiness, [(v, v + 1) for v in range(1, len(happiness))])


def star(happiness: list[int], head: int) -> str:
    return written(happiness, [(v, head) for v in range(1, len(happiness) + 1) if v != head])


def drawn(rng: Random, n: int, reach: int, lowest: int = LOWEST) -> str:
    return written(integers(rng, n, lowest, HIGHEST), random_parents(rng, n, reach))


def inputs() -> Inputs:
    rng = Steady(1)
    yield "one", chain([HIGHEST])
    yield "one-gloomy", chain([LOWEST])
    yield "all-gloomy", chain([-3, -1, -2])
    yield "skips-two-levels", chain([9, 1, 1, 9])
    yield "gloomy-between", chain([5, -1, -1, -1, 5, -9])
    yield "head-wins", star([3, 10, 3, 3, -4], 2)
    yield "staff-wins", star([10, 4, 4, -9, 4], 1)
    yield "random-deep", drawn(rng, 14, 2, 1)
    yield "random-bushy", drawn(rng, 14, 14, -40)


def large_inputs() -> LargeInputs:
    yield "large-chain", lambda: drawn(Steady(2), MOST, 1, 0)
    yield "large-gloomy-chain", lambda: chain([-1] * (MOST - 1) + [1])
    yield "large-star", lambda: star([HIGHEST] * MOST, MOST)
    yield "large-deep", lambda: drawn(Steady(3), MOST, 5)
    yield "large-bushy", lambda: drawn(Steady(4), MOST, MOST)


def illegal_inputs() -> Inputs:
    yield "two-bosses", written([1, 1, 1], [(1, 2), (1, 3)])
    yield "circle", written([1, 1, 1], [(1, 2), (2, 1)])
    yield "too-happy", chain([HIGHEST + 1])


def random_input(rng: Random) -> str:
    return drawn(rng, rng.randint(1, 9), rng.randint(1, 4), rng.choice([LOWEST, 0]))


def read(reader: Reader) -> None:
    (n,) = reader.row(1, 1, MOST)
    for _ in range(n):
        reader.row(1, LOWEST, HIGHEST)
    pairs = [reader.row(2, 1, n) for _ in range(n - 1)]
    require(len({person for person, _ in pairs}) == n - 1, "someone has two bosses")
    require(is_connected(n, pairs), "the bosses go round in a circle")


def validate(text: str) -> str | None:
    return fault_in(text, read)


def picture(text: str) -> Picture:
    (n,), *rows = rows_of(text)
    happiness = {person: row[0] for person, row in enumerate(rows[:n], 1)}
    edges = [(boss, person) for person, boss in rows[n:]]
    return graph_of(range(1, n + 1), edges, kind="tree", notes=happiness)
