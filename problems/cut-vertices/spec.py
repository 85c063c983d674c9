"""Roots with one child or two, rings that share a vertex, loops, repeats, and long chains."""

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
    require,
    rows_of,
    shuffled,
)

VERTICES, EDGES = 20_000, 100_000

Pairs = list[tuple[int, int]]


def written(n: int, edges: Pairs) -> str:
    return lines_of([n, len(edges)], *edges)


def drawn(rng: Random, n: int, m: int) -> str:
    return written(n, [(rng.randint(1, n), rng.randint(1, n)) for _ in range(m)])


def beads(rng: Random, n: int, m: int) -> str:
    """A row of blocks of ten, each sharing a vertex with the next."""
    names, edges = shuffled(rng, range(1, n + 1)), [(v, v + 1) for v in range(n - 1)]
    for start in integers(rng, m - len(edges), 0, n // 9 - 2):
        edges.append((9 * start + rng.randint(0, 9), 9 * start + rng.randint(0, 9)))
    return written(n, [(names[a], names[b]) for a, b in shuffled(rng, edges)])


def inputs() -> Inputs:
    rng, triangle = Steady(1), [(1, 2), (2, 3), (3, 1)]
    yield "one-loop", written(1, [(1, 1)])
    yield "ring", written(3, triangle)
    yield "star-at-the-root", written(4, [(1, 2), (1, 3), (4, 1)])
    yield "star-elsewhere", written(5, [(1, 3), (3, 2), (3, 4), (3, 5), (3, 3)])
    yield "two-rings", written(5, [(3, 1), (1, 2), (2, 3), (3, 4), (4, 5), (5, 3)])
    yield "repeats", written(3, [(1, 2), (2, 1), (2, 3), (3, 2)])
    yield "later-parts", written(9, [*triangle, (5, 6), (5, 7), (8, 9)])
    yield "random", drawn(rng, 40, 45)
    yield "beads", beads(rng, 40, 70)


def large_inputs() -> LargeInputs:
    yield "large-chain", lambda: written(VERTICES, [(v, v + 1) for v in range(1, VERTICES)])
    yield "large-beads", lambda: beads(Steady(2), VERTICES, EDGES)
    yield "large-sparse", lambda: drawn(Steady(3), VERTICES, VERTICES)


def illegal_inputs() -> Inputs:
    yield "no-such-vertex", written(2, [(1, 3)])
    yield "too-many-vertices", written(VERTICES + 1, [(1, 2)])


def random_input(rng: Random) -> str:
    return drawn(rng, rng.randint(2, 8), rng.randint(1, 9))


def read(reader: Reader) -> None:
    n, m = reader.row(2, 1, EDGES)
    require(n <= VERTICES, "n must be at most {most}", most=VERTICES)
    for _ in range(m):
        reader.row(2, 1, n)


def picture(text: str) -> Picture:
    (n, _), *edges = rows_of(text)
    return graph_of(range(1, n + 1), edges)


def validate(text: str) -> str | None:
    return fault_in(text, read)
