"""Routes of one stall, routes that only touch, and trees deep enough for the longest jump."""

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
)

STALLS, ROUTES = 50_000, 100_000

Pairs = list[tuple[int, int]]


def written(pipes: Pairs, routes: Pairs) -> str:
    return lines_of([len(pipes) + 1, len(routes)], *pipes, *routes)


def drawn(rng: Random, n: int, k: int, reach: int) -> str:
    pipes = [pair if rng.randint(0, 1) else pair[::-1] for pair in random_parents(rng, n, reach)]
    return written(pipes, [(rng.randint(1, n), rng.randint(1, n)) for _ in range(k)])


def chain(n: int) -> Pairs:
    return [(v, v + 1) for v in range(1, n)]


def long_routes() -> str:
    """From a short arm to the far end of a long one. Only their fork has the short routes too."""
    fork, end = 2, STALLS - 10
    pipes = chain(STALLS)
    pipes[end - 1] = (fork, end + 1)
    routes = [(STALLS - i % 5, end - i % 9000) for i in range(ROUTES - 99)]
    return written(pipes, routes + [(1, fork)] * 99)


def two_arms() -> str:
    """Ends of equal depth, far below their ancestor, and more routes just above it."""
    pipes = [(1, 2), (2, 3), (2, 4), *((v, v + 2) for v in range(3, STALLS - 1))]
    return written(
        pipes, [(STALLS - i % 7, STALLS - 1 - i % 7) for i in range(5000)] + [(1, 2)] * 9
    )


def hidden_spine() -> str:
    """The way down is never a stall's first pipe or its last, so only sizes can tell it."""
    spine = [1, *range(3, STALLS - 3, 3)]
    pipes = [(v, 3 * i + side) for i, v in enumerate(spine, 1) for side in (-1, 0, 1)]
    return written(pipes, [(len(pipes) - i % 50, 1 + i % 90) for i in range(ROUTES)])


def inputs() -> Inputs:
    rng = Steady(1)
    star = [(3, v) for v in (1, 2, 4, 5)]
    yield "smallest", written([(2, 1)], [(1, 2)])
    yield "one-stall-routes", written(chain(4), [(3, 3), (3, 3), (1, 1), (4, 4)])
    yield "busiest-root", written([(1, 2), (3, 1), (1, 4)], [(2, 3), (3, 4), (4, 2), (1, 1)])
    yield "busiest-leaf", written(chain(4), [(4, 4), (4, 3), (1, 4), (1, 2)])
    yield "only-touching", written(star, [(1, 2), (4, 5)])
    yield "apart", written(chain(6), [(1, 2), (4, 3), (5, 6)])
    yield "turn-below-the-root", written(star, [(2, 4), (4, 5), (1, 1), (1, 1), (1, 1)])
    yield "random-deep", drawn(rng, 200, 60, 3)
    yield "random-bushy", drawn(rng, 200, 100, 200)


def large_inputs() -> LargeInputs:
    yield "large-long-arm", long_routes
    yield "large-two-arms", two_arms
    yield "large-hidden-spine", hidden_spine
    yield "large-random", lambda: drawn(Steady(2), STALLS, ROUTES // 2, 20)


def illegal_inputs() -> Inputs:
    yield "not-a-tree", written([(1, 2), (2, 1)], [(1, 3)])
    yield "no-such-stall", written([(1, 2)], [(1, 3)])
    yield "one-stall", written([], [(1, 1)])


def random_input(rng: Random) -> str:
    return drawn(rng, rng.randint(2, 10), rng.randint(1, 5), rng.randint(1, 5))


def read(reader: Reader) -> None:
    n, k = reader.row(2, 1, ROUTES)
    require(2 <= n <= STALLS, "N must be from 2 to {most}", most=STALLS)
    require(is_connected(n, [reader.row(2, 1, n) for _ in range(n - 1)]), "expected a tree")
    for _ in range(k):
        reader.row(2, 1, n)


def validate(text: str) -> str | None:
    return fault_in(text, read)


def picture(text: str) -> Picture:
    (n, _), *pairs = rows_of(text)
    return graph_of(range(1, n + 1), pairs[: n - 1])
