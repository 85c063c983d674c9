"""Free cycles, huge distances and graphs that are hostile to a queue; and the checker."""

from itertools import pairwise
from random import Random

from hook_words import tr
from input_rules import (
    Inputs,
    LargeInputs,
    Picture,
    Reader,
    Steady,
    fault_in,
    graph_of,
    integers_in,
    lines_of,
    require,
    rows_of,
)

MOST, HEAVIEST = 500_000, 10**9

Edge = tuple[int, int, int]


def written(n: int, start: int, goal: int, edges: list[Edge]) -> str:
    return lines_of([n, len(edges), start, goal], *edges)


def drawn(rng: Random, n: int, tries: int, heaviest: int) -> str:
    def two_vertices() -> tuple[int, int]:
        a = rng.randint(0, n - 1)
        return a, (a + rng.randint(1, n - 1)) % n

    start, goal = two_vertices()
    weights = {two_vertices(): rng.randint(0, heaviest) for _ in range(tries)}
    return written(n, start, goal, [(a, b, c) for (a, b), c in weights.items()])


def one_road(n: int) -> str:
    return written(n, n - 1, 0, [(a + 1, a, HEAVIEST - a % 3) for a in range(n - 1)])


def hub(k: int) -> str:
    """Each of k vertices in a row improves the way to a hub, which has k edges of its own."""
    edges = [edge for a in range(k) for edge in ((a, k + 1, 2 * (k - a)), (a, a + 1, 1))]
    leaves = [(k + 1, k + 2 + leaf, HEAVIEST) for leaf in range(k)]
    return written(2 * k + 2, 0, 2 * k + 1, edges + leaves)


def ladder(rng: Random, rails: int, length: int) -> str:
    """Cheap rungs between dear rails: a queue finds each distance many times over."""
    n = rails * length
    edges = [(a, a + rails, rng.randint(1, HEAVIEST)) for a in range(n - rails)]
    for a in range(n - 1):
        if (a + 1) % rails:
            edges += [(a, a + 1, 1), (a + 1, a, 1)]
    rng.shuffle(edges)
    return written(n, 0, n - 1, edges)


def cascade(k: int, far: int) -> str:
    """A free road through k vertices, which are first met from its far end and then all improved.

    Unless they wait in the order of their new distances, each one passes a gain down the whole
    road. The far leaves raise the mean distance, so that it is no guide to that order.
    """
    relay, goal, road = k + 1, k + 2, range(1, k + 1)
    edges = [(0, relay, 0), *((0, a, 3 * k - a) for a in reversed(road))]
    edges += [(relay, a, a) for a in road] + [(a, a + 1, 0) for a in road[:-1]]
    edges += [(k, goal, HEAVIEST), *((0, goal + 1 + leaf, HEAVIEST) for leaf in range(far))]
    return written(goal + 1 + far, 0, goal, edges)


def decoys(k: int) -> str:
    """A road, with edges into it from two unreached vertices that would fit at -1 or at 0."""
    low, high = 0, k + 1
    edges = [(low, a + 1, 5 * a + a % 2) for a in range(1, k)]
    edges += [(a, a + 1, 5) for a in range(1, k)]
    edges += [(high, a + 1, 5 * a + a % 2) for a in range(1, k)]
    return written(k + 2, 1, k, edges)


def diamonds(k: int) -> list[Edge]:
    """2^k paths of equal weight from 0 to 3k."""
    sides = [(0, 1), (0, 2), (1, 3), (2, 3)]
    return [(3 * step + a, 3 * step + b, 1) for step in range(k) for a, b in sides]


def far_forks(rng: Random, k: int) -> str:
    """Choices that are still to be made at huge distances: a direct edge is never the best."""
    edges = []
    for a in range(0, 2 * k, 2):
        edges += [(a, a + 2, HEAVIEST), (a, a + 1, 1), (a + 1, a + 2, HEAVIEST - rng.randint(2, 9))]
    return written(2 * k + 1, 0, 2 * k, edges)


def free_returns(rng: Random, n: int) -> str:
    """A road that is free both ways, so that every neighbour of a vertex seems to lead to it."""
    order = list(range(n))
    rng.shuffle(order)
    edges = [edge for a, b in pairwise(order) for edge in ((a, b, 0), (b, a, 0))]
    rng.shuffle(edges)
    return written(n, order[3], order[-4], edges)


def inputs() -> Inputs:
    rng = Steady(1)
    free = [(a, b, 0) for a in range(5) for b in range(5) if a != b]
    yield "one-edge", written(2, 0, 1, [(0, 1, 0)])
    yield "wrong-way", written(2, 0, 1, [(1, 0, 5)])
    yield "unreachable", written(6, 4, 0, [(4, 5, 1), (5, 3, 0), (3, 4, 2), (0, 1, 1), (1, 4, 1)])
    yield "detour", written(4, 3, 0, [(3, 0, 9), (3, 1, 5), (3, 2, 1), (2, 1, 1), (1, 0, 1)])
    yield "free-cycles", written(6, 2, 5, [*free, (4, 5, 3), (5, 0, 0)])
    yield "past-32-bits", one_road(9)
    yield "ties", drawn(rng, 40, 200, 2)
    yield "sparse", drawn(rng, 100, 300, HEAVIEST)
    yield "dense", drawn(rng, 25, 600, 1000)
    yield "ladder", ladder(rng, 4, 20)
    yield "cascade", cascade(6, 2)
    yield "unreached-decoys", decoys(6)
    yield "dead-end-diamonds", written(152, 0, 151, [*diamonds(50), (0, 151, 999)])
    yield "free-returns", free_returns(rng, 40)


def large_inputs() -> LargeInputs:
    yield "large-road", lambda: one_road(MOST)
    yield "large-hub", lambda: hub(MOST // 3)
    yield "large-ladder", lambda: ladder(Steady(2), 5, MOST // 13)
    yield "large-cascade", lambda: cascade(MOST // 4, 2000)
    yield "large-far-forks", lambda: far_forks(Steady(4), 40_000)
    yield "large-random", lambda: drawn(Steady(3), MOST // 10, MOST, HEAVIEST)


def random_input(rng: Random) -> str:
    return drawn(rng, rng.randint(2, 8), rng.randint(1, 20), rng.choice([3, 20, HEAVIEST]))


def check(given: str, output: str, answer: str) -> str | None:
    numbers, least = integers_in(output), int(answer.split(maxsplit=1)[0])
    if least == -1:
        return None if numbers == [-1] else tr("t cannot be reached, so the answer is -1")
    if numbers == [-1]:
        return tr("t can be reached, with a weight of {least}", least=least)
    if numbers is None or len(numbers) < 2 or len(numbers) != 2 + 2 * numbers[1]:
        return tr("the output must be X and Y, and then Y pairs of vertices")
    _, _, start, goal, *edges = map(int, given.split())
    steps = list(zip(numbers[2::2], numbers[3::2], strict=True))
    if fault := route_fault(steps, start, goal):
        return fault
    following = dict(steps)
    triples = zip(edges[::3], edges[1::3], edges[2::3], strict=True)
    weights = {a: c for a, b, c in triples if following.get(a) == b}
    for a, b in steps:
        if a not in weights:
            return tr("there is no edge from {a} to {b}", a=a, b=b)
    if (total := sum(weights.values())) != numbers[0]:
        return tr("X is {stated}, but the path weighs {total}", stated=numbers[0], total=total)
    return (
        None
        if total == least
        else tr("the path weighs {total}, but the least is {least}", total=total, least=least)
    )


def route_fault(steps: list[tuple[int, int]], start: int, goal: int) -> str | None:
    at, seen = start, {start}
    for number, (a, b) in enumerate(steps, 1):
        if a != at:
            return tr(
                "edge {number} starts at {a}, but the path is at {at}", number=number, a=a, at=at
            )
        if b in seen:
            return tr("the path visits {b} twice", b=b)
        seen.add(at := b)
    return None if at == goal else tr("the path ends at {at}, not at {goal}", at=at, goal=goal)


def read(reader: Reader) -> None:
    n, m, start, goal = reader.row(4, 0, MOST)
    require(m >= 1 and start != goal and max(start, goal) < n, "expected M >= 1, s != t, both < N")
    seen = set()
    for _ in range(m):
        a, b, _ = reader.row(3, 0, HEAVIEST)
        require(a != b and max(a, b) < n, "a and b must be two different vertices")
        require(a * n + b not in seen, "this edge is given twice")
        seen.add(a * n + b)


def validate(text: str) -> str | None:
    return fault_in(text, read)


def illegal_inputs() -> Inputs:
    yield "start-is-goal", "2 1 0 0\n0 1 1\n"
    yield "loop", "2 1 0 1\n1 1 1\n"
    yield "edge-twice", "2 2 0 1\n0 1 1\n0 1 2\n"
    yield "no-such-goal", "2 1 0 2\n0 1 1\n"


def picture(text: str) -> Picture:
    (n, _, start, goal), *edges = rows_of(text)
    return graph_of(range(n), edges, directed=True, marked=[start], current=[goal])
