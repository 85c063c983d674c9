"""Edges that are no shortest path, many ties, the longest distance, and counts past 32 bits."""

from itertools import combinations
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
    random_parents,
    require,
    rows_of,
    shuffled,
    tier_fault,
)

VERTICES, EDGES, LONGEST, MOST_PATHS = 100, 4500, 1000, 10**10
TIERS = {"small": 10, "full": VERTICES}  # the largest n


def written(n: int, edges: list[list[int]]) -> str:
    return lines_of([n, len(edges)], *edges)


def drawn(rng: Random, n: int, m: int, longest: int) -> str:
    tree = [(min(pair), max(pair)) for pair in random_parents(rng, n, 3)]
    pairs = list(dict.fromkeys(tree + shuffled(rng, combinations(range(1, n + 1), 2))))[:m]
    return written(n, [[*shuffled(rng, pair), rng.randint(1, longest)] for pair in pairs])


def layers(rng: Random, widths: list[int]) -> str:
    """Each vertex is joined to all of the next layer, so the counts multiply."""
    names = iter(shuffled(rng, range(1, sum(widths) + 1)))
    rows = [[next(names) for _ in range(width)] for width in widths]
    return written(
        sum(widths), [[a, b, 7] for i in range(1, len(rows)) for a in rows[i - 1] for b in rows[i]]
    )


def inputs() -> Inputs:
    rng = Steady(1)
    yield "small-two", written(2, [[2, 1, LONGEST]])
    yield "small-edge-too-long", written(3, [[1, 2, 1], [2, 3, 1], [1, 3, 3]])
    yield "small-edge-ties", written(3, [[1, 2, 1], [2, 3, 2], [1, 3, 3]])
    yield (
        "small-found-late",
        written(5, [[1, 2, 5], [2, 3, 5], [1, 4, 5], [4, 3, 5], [1, 5, 1], [5, 3, 1]]),
    )
    yield "small-layers", layers(rng, [1, 3, 1, 3, 2])
    yield "small-tree", drawn(rng, 10, 9, LONGEST)
    yield "small-ties", drawn(rng, TIERS["small"], 18, 2)
    yield "small-complete", drawn(rng, 10, 45, 6)


def large_inputs() -> LargeInputs:
    yield (
        "full-longest",
        lambda: written(VERTICES, [[v, v + 1, LONGEST] for v in range(1, VERTICES)]),
    )
    yield "full-most-paths", lambda: layers(Steady(2), [1, *[3] * 20, 2, 1])
    yield "full-dense", lambda: drawn(Steady(3), VERTICES, EDGES, 30)
    yield "full-sparse", lambda: drawn(Steady(4), VERTICES, 170, 3)


def illegal_inputs() -> Inputs:
    yield "in-pieces", written(3, [[1, 2, 1]])
    yield "parallel", written(2, [[1, 2, 1], [2, 1, 2]])
    yield "too-many-paths", layers(Steady(1), [1, *[3] * 21, 1])
    yield "halfway", layers(Steady(1), [2, 32])


def random_input(rng: Random) -> str:
    n = rng.randint(2, 7)
    return drawn(rng, n, n + rng.randint(-1, 5), 3)


def paths_and_shares(source: int, edges: dict[int, dict[int, int]]) -> tuple[int, dict[int, float]]:
    """The most paths from the source to one vertex, and what its paths add to each score."""
    dist, paths, order = {source: 0}, {source: 1}, []
    left = {source}
    while left:
        left.remove(a := min(left, key=lambda v: dist[v]))
        order.append(a)
        for b, length in edges[a].items():
            if b not in dist or dist[a] + length < dist[b]:
                dist[b], paths[b] = dist[a] + length, 0
                left.add(b)
            if dist[a] + length == dist[b]:
                paths[b] += paths[a]
    shares: dict[int, float] = {}
    for a in reversed(order[1:]):
        onwards = [b for b, length in edges[a].items() if dist[a] + length == dist[b]]
        shares[a] = sum(paths[a] / paths[b] * (1 + shares[b]) for b in onwards)
    return max(paths.values()), shares


def read(reader: Reader) -> None:
    n, m = reader.row(2, 1, EDGES)
    require(2 <= n <= VERTICES, "n must be from 2 to {most}", most=VERTICES)
    edges: dict[int, dict[int, int]] = {v: {} for v in range(1, n + 1)}
    for _ in range(m):
        a, b, length = reader.row(3, 1, LONGEST)
        require(a != b and max(a, b) <= n and b not in edges[a], "expected a new pair of vertices")
        edges[a][b] = edges[b][a] = length
    found = [paths_and_shares(source, edges) for source in edges]
    require(len(found[0][1]) == n - 1, "the graph must be connected")
    require(max(most for most, _ in found) <= MOST_PATHS, "there are too many shortest paths")
    for v in edges:
        score = sum(shares.get(v, 0) for _, shares in found)
        require(abs(score * 1000 % 1 - 0.5) > 1e-4, "a score is too near halfway")


def validate_subtask(text: str, name: str) -> str | None:
    return tier_fault(text, 0, TIERS[name])


def validate(text: str) -> str | None:
    return fault_in(text, read)


def picture(text: str) -> Picture:
    (n, _), *edges = rows_of(text)
    return graph_of(range(1, n + 1), edges)
