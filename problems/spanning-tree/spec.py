"""Loops, parallel edges, ties, graphs in pieces, and a last edge that is needed."""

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
    random_parents,
    require,
    rows_of,
    shuffled,
    tier_fault,
)

VERTICES, EDGES, LONGEST = 5000, 200_000, 10_000
TIERS = {"tiny": (5, 20), "small": (50, 2500), "medium": (500, 10_000), "full": (VERTICES, EDGES)}


def written(n: int, edges: list[list[int]]) -> str:
    return lines_of([n, len(edges)], *edges)


def scattered(rng: Random, low: int, high: int, m: int, longest: int) -> list[list[int]]:
    return [[*integers(rng, 2, low, high), rng.randint(1, longest)] for _ in range(m)]


def connected(rng: Random, n: int, m: int, longest: int) -> str:
    tree = [[a, b, rng.randint(1, longest)] for a, b in random_parents(rng, n, 9)]
    return written(n, shuffled(rng, tree + scattered(rng, 1, n, m - len(tree), longest)))


def long_road(rng: Random) -> str:
    """A chain, many edges between its oldest vertices, and the longest edge to its last vertex."""
    road = [[v, v + 1, 1 + v // 2] for v in range(1, VERTICES - 1)]
    spare = [[1 + i % 3, 4 + i % 5, rng.randint(5000, 9999)] for i in range(EDGES - VERTICES)]
    return written(VERTICES, [[VERTICES, 1, LONGEST], *road, *spare])


def inputs() -> Inputs:
    rng = Steady(1)
    yield "tiny-one-vertex", written(1, [[1, 1, 5]])
    yield "tiny-only-loops", written(2, [[1, 1, 1], [2, 2, 1]])
    yield "tiny-parallel", written(3, [[1, 2, 7], [2, 1, 3], [1, 2, 9], [3, 2, LONGEST], [3, 3, 1]])
    yield "tiny-two-pieces", written(5, [[1, 2, 1], [2, 3, 1], [3, 1, 1], [4, 5, 1]])
    yield "tiny-first-alone", written(4, [[2, 3, 1], [3, 4, 2], [4, 2, 3]])
    yield "tiny-last-alone", written(4, [[1, 2, 1], [2, 3, 2], [3, 1, 3]])
    yield "tiny-not-nearest", written(4, [[1, 2, 5], [1, 3, 6], [1, 4, 7], [3, 2, 3], [4, 3, 3]])
    yield "tiny-random", connected(rng, *TIERS["tiny"], 9)
    yield "small-ties", connected(rng, 50, 120, 3)
    yield "small-dense", connected(rng, *TIERS["small"], LONGEST)
    yield "medium-sparse", connected(rng, 500, 600, LONGEST)


def large_inputs() -> LargeInputs:
    halves = [(1, 250), (251, 500)]
    yield (
        "medium-halves",
        lambda: written(500, [e for a, b in halves for e in scattered(Steady(a), a, b, 5000, 99)]),
    )
    yield (
        "full-dearest",
        lambda: written(VERTICES, [[v + 1, v, LONGEST] for v in range(1, VERTICES)]),
    )
    yield "full-road", lambda: long_road(Steady(2))
    yield "full-random", lambda: connected(Steady(3), VERTICES, EDGES, LONGEST)


def illegal_inputs() -> Inputs:
    yield "no-such-vertex", written(2, [[1, 3, 1]])
    yield "zero-length", written(2, [[1, 2, 0]])
    yield "no-edges", written(1, [])


def random_input(rng: Random) -> str:
    n = rng.randint(1, 6)
    return written(n, scattered(rng, 1, n, rng.randint(1, 12), 9))


def read(reader: Reader) -> None:
    n, m = reader.row(2, 1, EDGES)
    require(n <= VERTICES, "N must be at most {most}", most=VERTICES)
    for _ in range(m):
        x, y, _ = reader.row(3, 1, LONGEST)
        require(max(x, y) <= n, "X and Y must be at most N")


def validate_subtask(text: str, name: str) -> str | None:
    return tier_fault(text, 0, TIERS[name][0]) or tier_fault(text, 1, TIERS[name][1])


def validate(text: str) -> str | None:
    return fault_in(text, read)


def picture(text: str) -> Picture:
    (n, _), *edges = rows_of(text)
    return graph_of(range(1, n + 1), edges)
