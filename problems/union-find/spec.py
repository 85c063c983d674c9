"""Loops, repeated edges, and orders of joining that make a chain of a careless tree."""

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

MOST = 200_000
JOIN, ASK = 0, 1

Operation = tuple[int, int, int]


def written(n: int, operations: list[Operation]) -> str:
    return lines_of([n, len(operations)], *operations)


def drawn(rng: Random, n: int, q: int, percent_joins: int) -> str:
    kinds = [JOIN if rng.randint(1, 100) <= percent_joins else ASK for _ in range(q)]
    return written(n, [(kind, rng.randint(0, n - 1), rng.randint(0, n - 1)) for kind in kinds])


def chain(order: range, is_new_first: bool) -> str:
    """Each new vertex is joined to the first, which sinks if the new one becomes the root."""
    first, *rest = order
    joins = [(JOIN, new, first) if is_new_first else (JOIN, first, new) for new in rest]
    asks = [(ASK, first, rest[i % 5] if i % 7 else MOST // 2) for i in range(MOST - len(joins))]
    return written(MOST, joins + asks)


def path(edges: int, is_new_first: bool) -> str:
    """Each new vertex is joined to the last. The questions then go along it from its oldest end."""
    joins = [(JOIN, v + 1, v) if is_new_first else (JOIN, v, v + 1) for v in range(edges)]
    asks = [(ASK, v, v + 1 if v % 3 else MOST - 1) for v in range(MOST - edges)]
    return written(MOST, joins + asks)


def inputs() -> Inputs:
    rng = Steady(1)
    pairs = [(ASK, u, v) for u in range(8) for v in range(8)]
    doubling = [(JOIN, u, u + step) for step in (1, 2, 4) for u in range(0, 8, 2 * step)]
    yield "one-vertex", written(1, [(ASK, 0, 0), (JOIN, 0, 0), (ASK, 0, 0)])
    yield "no-questions", written(2, [(JOIN, 0, 1)])
    yield "repeats", written(8, [(JOIN, 0, 7), (JOIN, 7, 0), (JOIN, 3, 3)] * 40 + pairs)
    yield "deep", written(8, doubling + pairs[::-1])
    yield (
        "last-vertex",
        written(MOST, [(ASK, 0, MOST - 1), (JOIN, MOST - 1, 1), (ASK, 1, MOST - 1)]),
    )
    yield "sparse", drawn(rng, 60, 300, 15)
    yield "dense", drawn(rng, 300, 1000, 50)


def large_inputs() -> LargeInputs:
    yield "large-random", lambda: drawn(Steady(2), MOST, MOST, 90)
    yield "large-path", lambda: path(MOST // 2, is_new_first=False)
    yield "large-longest-path", lambda: path(MOST - 9, is_new_first=True)
    yield "large-chain-up", lambda: chain(range(MOST // 2), is_new_first=False)
    yield "large-chain-down", lambda: chain(range(MOST - 1, MOST // 2, -1), is_new_first=True)


def random_input(rng: Random) -> str:
    return drawn(rng, rng.randint(1, 10), rng.randint(1, 30), 40)


def read(reader: Reader) -> None:
    n, q = reader.row(2, 1, MOST)
    for _ in range(q):
        kind, u, v = reader.row(3, 0, MOST)
        require(kind in (JOIN, ASK) and max(u, v) < n, "t must be 0 or 1, and u and v below N")


def validate(text: str) -> str | None:
    return fault_in(text, read)


def illegal_inputs() -> Inputs:
    yield "unknown-kind", "2 1\n2 0 1\n"
    yield "no-such-vertex", "2 1\n0 0 2\n"


def picture(text: str) -> Picture:
    (n, _), *operations = rows_of(text)
    edges = [(u, v, number) for number, (kind, u, v) in enumerate(operations, 1) if kind == 0]
    return graph_of(range(n), edges)
