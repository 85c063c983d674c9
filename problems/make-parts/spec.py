"""A worker 1 with no belt, parts that are cut off, and odd rings that are far away."""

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
    outside_tier,
    random_edges,
    require,
    rows_of,
)

MOST, LAST_STAGE = 100_000, 10**9
TIERS = {"first": (3, 1), "short": (3, 10), "few": (100, 1000), "small": (MOST, 1000)}  # q and L

Pairs = list[tuple[int, int]]


def written(n: int, belts: Pairs, orders: Pairs) -> str:
    return lines_of([n, len(belts), len(orders)], *belts, *orders)


def asked(rng: Random, n: int, q: int, last: int) -> Pairs:
    return [(rng.randint(1, n), rng.randint(1, last)) for _ in range(q)]


def drawn(rng: Random, n: int, m: int, q: int, last: int) -> str:
    return written(n, random_edges(rng, n, m), asked(rng, n, q, last))


def lasso(n: int) -> Pairs:
    """A path from worker 1 that ends in a triangle."""
    return [(v + 1, v) for v in range(1, n)] + [(n - 2, n)]


def inputs() -> Inputs:
    rng = Steady(1)
    yield "first-neighbours", written(3, [(2, 1), (2, 3)], [(1, 1), (2, 1), (3, 1)])
    yield "short-alone", written(3, [(2, 3)], [(1, 2), (1, 1), (2, 2)])
    yield "short-far-ring", written(5, lasso(5), [(1, 5), (1, 7), (4, 1)])
    yield "few-cut-off", written(6, [(1, 2), (3, 4), (4, 5), (3, 5)], asked(rng, 6, 30, 9))
    yield "few-lasso", written(20, lasso(20), asked(rng, 20, 100, 40))
    yield "few-random", drawn(rng, 60, 75, 100, 12)


def large_inputs() -> LargeInputs:
    last = [(a, LAST_STAGE - odd) for a in (1, 2, 3) for odd in (0, 1)]
    yield "small-random", lambda: drawn(Steady(2), 700, 1000, MOST, 20)
    yield "full-last-stage", lambda: written(3, [(1, 2)], last)
    yield "full-lasso", lambda: written(MOST, lasso(MOST), asked(Steady(3), MOST, MOST, 2 * MOST))
    yield "full-random", lambda: drawn(Steady(4), MOST // 2, MOST, MOST, 16)


def illegal_inputs() -> Inputs:
    yield "own-neighbour", written(2, [(1, 1)], [(1, 1)])
    yield "belt-twice", written(2, [(1, 2), (2, 1)], [(1, 1)])
    yield "no-such-worker", written(2, [(1, 2)], [(3, 1)])


def random_input(rng: Random) -> str:
    n = rng.randint(3, 7)
    return drawn(rng, n, rng.randint(1, n), rng.randint(1, 5), 7)


def read(reader: Reader) -> None:
    n, m, q = reader.row(3, 1, MOST)
    belts = {frozenset(reader.row(2, 1, n)) for _ in range(m)}
    is_simple = len(belts) == m and all(len(belt) == 2 for belt in belts)
    require(is_simple, "each belt must join two different workers, and no pair may come twice")
    for _ in range(q):
        require(reader.row(2, 1, LAST_STAGE)[0] <= n, "a must be at most n")


def validate_subtask(text: str, name: str) -> str | None:
    if name == "full":
        return None
    (n, m, q), *pairs = rows_of(text)
    most_orders, last = TIERS[name]
    is_small = max(n, m) <= 1000 and q <= most_orders
    return outside_tier(is_small and all(stage <= last for _, stage in pairs[m:]), name)


def picture(text: str) -> Picture:
    (n, m, _), *pairs = rows_of(text)
    return graph_of(range(1, n + 1), pairs[:m], marked=[1])


def validate(text: str) -> str | None:
    return fault_in(text, read)
