"""Bargains out of reach, dear dead ends, cycles that must be gone round again, and long chains."""

from graphlib import CycleError, TopologicalSorter
from random import Random

from input_rules import (
    Inputs,
    LargeInputs,
    Picture,
    Reader,
    Steady,
    fault_in,
    graph_of,
    integers,
    lines_of,
    outside_tier,
    random_edges,
    require,
    rows_of,
)

CITIES, ROADS = 100_000, 500_000
TIERS = {"tiny": 6, "small": 100, "acyclic": CITIES}  # the largest n

Roads = list[tuple[int, int, int]]


def written(prices: list[int], roads: Roads) -> str:
    return lines_of([len(prices), len(roads)], prices, *roads)


def reaches_the_end(n: int, roads: Roads) -> bool:
    onward: list[list[int]] = [[] for _ in range(n + 1)]
    for x, y, z in roads:
        onward[x].append(y)
        onward[y] += [x] * (z - 1)
    seen, pending = {1}, [1]
    while pending:
        fresh = set(onward[pending.pop()]) - seen
        seen |= fresh
        pending += fresh
    return n in seen


def drawn(rng: Random, n: int, m: int, is_acyclic: bool = False) -> str:
    roads = Roads()
    while not reaches_the_end(n, roads):
        kinds = [[(a, b, 1), (b, a, 1), (a, b, 2)] for a, b in random_edges(rng, n, m)]
        roads = [kind[0 if is_acyclic else rng.randint(0, 2)] for kind in kinds]
    return written(integers(rng, n, 1, 100), roads)


def banded(rng: Random, reach: int, two_way: int) -> str:
    """Roads to the next few cities, and prices that mostly fall, so that order matters."""
    pairs = [(x, x + k) for x in range(1, CITIES) for k in range(1, reach + 1) if x + k <= CITIES]
    prices = [90 - 89 * i // CITIES + (i * 7919 % 100_003 < 9) * (i % 11) for i in range(CITIES)]
    return written(prices, [(x, y, 1 + (rng.randint(1, 100) <= two_way)) for x, y in pairs])


def inputs() -> Inputs:
    rng = Steady(1)
    yield "tiny-loss", written([100, 1], [(1, 2, 1)])
    yield "tiny-end-to-end", written([1, 100], [(1, 2, 1)])
    yield "tiny-traps", written([50, 1, 100, 52], [(1, 4, 1), (2, 4, 1), (1, 3, 1)])
    yield (
        "tiny-two-routes",
        written([9, 2, 30, 8, 5], [(1, 3, 1), (1, 2, 1), (3, 4, 1), (2, 4, 1), (4, 5, 1)]),
    )
    yield "small-random", drawn(rng, 60, 130, True)
    yield (
        "full-past-the-end",
        written([50, 1, 90, 50], [(1, 4, 1), (4, 3, 1), (3, 2, 1), (2, 4, 1)]),
    )
    yield "full-back-again", written([90, 50, 1, 40], [(1, 2, 2), (3, 2, 2), (2, 4, 1)])
    for number in range(1, 4):
        yield f"full-sparse-{number}", drawn(rng, 40, 50)


def large_inputs() -> LargeInputs:
    falling = [100 - 100 * i // CITIES for i in range(CITIES)]
    yield "acyclic-banded", lambda: banded(Steady(2), 2, 0)
    yield "full-banded", lambda: banded(Steady(3), 5, 12)
    yield "full-long-way-back", lambda: written(falling, [(x, x + 1, 2) for x in range(1, CITIES)])


def illegal_inputs() -> Inputs:
    yield "no-way", written([1, 1], [(2, 1, 1)])
    yield "road-twice", written([1, 1], [(1, 2, 1), (2, 1, 1)])
    yield "third-kind", written([1, 1, 1], [(1, 3, 3)])


def random_input(rng: Random) -> str:
    n = rng.randint(3, 7)
    return drawn(rng, n, rng.randint(2, n))


def read(reader: Reader) -> None:
    n, m = reader.row(2, 1, ROADS)
    require(2 <= n <= CITIES, "N must be from 2 to {most}", most=CITIES)
    reader.row(n, 1, 100)
    roads, pairs = Roads(), set()
    for _ in range(m):
        x, y, z = reader.row(3, 1, n)
        pair = min(x, y) * n + max(x, y)
        require(
            x != y and z <= 2 and pair not in pairs, "expected a new pair of cities, and 1 or 2"
        )
        pairs.add(pair)
        roads.append((x, y, z))
    require(reaches_the_end(n, roads), "the goal cannot be reached")


def validate_subtask(text: str, name: str) -> str | None:
    if name == "full":
        return None
    (n, _), _, *roads = rows_of(text)
    order: TopologicalSorter[int] = TopologicalSorter()
    for x, y, _ in roads:
        order.add(y, x)
    try:
        order.prepare()
    except CycleError:
        return outside_tier(False, name)
    return outside_tier(n <= TIERS[name] and all(z == 1 for *_, z in roads), name)


def picture(text: str) -> Picture:
    (n, _), prices, *roads = rows_of(text)
    edges = [edge for x, y, z in roads for edge in [(x, y), (y, x)][:z]]
    return graph_of(range(1, n + 1), edges, directed=True, notes=dict(enumerate(prices, 1)))


def validate(text: str) -> str | None:
    return fault_in(text, read)
