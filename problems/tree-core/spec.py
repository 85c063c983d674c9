"""Branches that decide, several diameters, edges of length 0, and stretches of exactly s."""

from random import Random

from input_rules import (
    Inputs,
    LargeInputs,
    Picture,
    Reader,
    Steady,
    fault_in,
    graph_of,
    is_connected,
    lines_of,
    random_parents,
    require,
    rows_of,
    tier_fault,
)

MOST, LONGEST = 300, 1000
TIERS = {"tiny": 15, "small": 80, "full": MOST}  # the largest n


def written(s: int, edges: list[tuple[int, int, int]]) -> str:
    return lines_of([len(edges) + 1, s], *edges)


def drawn(rng: Random, n: int, s: int, reach: int, longest: int) -> str:
    return written(s, [(u, v, rng.randint(0, longest)) for u, v in random_parents(rng, n, reach)])


def inputs() -> Inputs:
    rng = Steady(1)
    yield "tiny-whole", written(LONGEST, [(1, 2, LONGEST)])
    yield "tiny-just-short", written(6, [(2, 1, 7)])
    yield "tiny-zeros", written(0, [(1, 2, 0), (2, 3, 0)])
    yield "tiny-star", written(50, [(1, 2, 5), (1, 3, 5), (1, 4, 5)])
    yield "tiny-branch-decides", written(20, [(2, 3, 9), (3, 4, 8), (3, 1, 6)])
    yield "tiny-exact-middle", written(4, [(5, 2, 9), (2, 1, 2), (1, 3, 2), (3, 4, 9)])
    for number, s in enumerate([0, 5, 12], 1):
        yield f"tiny-random-{number}", drawn(rng, 15, s, 3, 6)


def large_inputs() -> LargeInputs:
    yield "small-random", lambda: drawn(Steady(2), 80, 60, 5, 28)
    yield "full-chain", lambda: written(LONGEST, [(v, v + 1, LONGEST) for v in range(1, MOST)])
    yield "full-deep", lambda: drawn(Steady(3), MOST, 500, 2, 9)
    yield "full-bushy", lambda: drawn(Steady(4), MOST, LONGEST, MOST, 100)


def illegal_inputs() -> Inputs:
    yield "not-a-tree", written(1, [(1, 2, 1), (2, 1, 1)])
    yield "one-vertex", written(1, [])


def random_input(rng: Random) -> str:
    return drawn(rng, rng.randint(2, 8), rng.randint(0, 9), rng.randint(1, 4), 5)


def read(reader: Reader) -> None:
    n, _ = reader.row(2, 0, LONGEST)
    require(2 <= n <= MOST, "N must be from 2 to {most}", most=MOST)
    edges = [reader.row(3, 0, LONGEST) for _ in range(n - 1)]
    is_inside = all(1 <= u <= n and 1 <= v <= n for u, v, _ in edges)
    require(is_inside and is_connected(n, edges), "expected a tree")


def validate_subtask(text: str, name: str) -> str | None:
    return tier_fault(text, 0, TIERS[name])


def picture(text: str) -> Picture:
    (n, _), *edges = rows_of(text)
    return graph_of(range(1, n + 1), edges)


def validate(text: str) -> str | None:
    return fault_in(text, read)
