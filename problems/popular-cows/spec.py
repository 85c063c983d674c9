"""Groups that like one another, with one last group or two; loners; and one long ring."""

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
    tier_fault,
)

COWS, LIKINGS = 10_000, 50_000
TIERS = {
    "tiny": (20, 50),
    "small": (1000, 20_000),
    "medium": (5000, LIKINGS),
    "full": (COWS, LIKINGS),
}


def written(n: int, likings: list[tuple[int, int]]) -> str:
    return lines_of([n, len(likings)], *likings)


def grouped(rng: Random, sizes: list[int], m: int, last_groups: int = 1) -> str:
    """Each group is a ring. All but the first few like earlier groups, and never later ones."""
    cows = shuffled(rng, range(1, sum(sizes) + 1))
    likings, spans, start = [], [], 0
    for number, size in enumerate(sizes):
        likings += [(start + i, start + (i + 1) % size) for i in range(size) if size > 1]
        if number >= last_groups:
            likings.append(
                (start + rng.randint(0, size - 1), rng.randint(max(start - 9, 0), start - 1))
            )
        spans += [(0 if number >= last_groups else start, start + size - 1)] * size
        start += size
    for a in integers(rng, m - len(likings), 0, start - 1):
        likings.append((a, rng.randint(*spans[a])))
    return written(start, shuffled(rng, ((cows[a], cows[b]) for a, b in likings)))


def inputs() -> Inputs:
    rng = Steady(1)
    yield "tiny-one", written(1, [(1, 1)])
    yield "tiny-loner", written(4, [(1, 2), (2, 3), (3, 1)])
    yield "tiny-first-is-popular", written(3, [(3, 2), (2, 1), (2, 1), (1, 1)])
    yield "tiny-two-ends", written(5, [(1, 2), (1, 3), (2, 4), (3, 5)])
    yield "tiny-diamond", written(4, [(1, 2), (1, 3), (2, 4), (3, 4)])
    yield "tiny-cross-edge", written(5, [(1, 2), (2, 3), (3, 2), (1, 4), (4, 3), (4, 5), (5, 1)])
    yield "tiny-two-rings-in-one", written(5, [(1, 2), (2, 3), (3, 1), (2, 4), (4, 5), (5, 3)])
    yield "tiny-small-last-group", grouped(rng, [3, 9, 1, 7], TIERS["tiny"][1])
    yield "small-many-groups", grouped(rng, [7, *integers(rng, 40, 1, 6)], 400)
    yield "small-two-last-groups", grouped(rng, [30, 2, *integers(rng, 30, 1, 6)], 400, 2)


def large_inputs() -> LargeInputs:
    yield "small-dense", lambda: grouped(Steady(2), [400, 100, 500], TIERS["small"][1])
    yield "medium-no-rings", lambda: grouped(Steady(3), [1] * 5000, LIKINGS)
    yield "full-ring", lambda: grouped(Steady(4), [COWS], COWS)
    yield "full-chain", lambda: written(COWS, [(cow, cow + 1) for cow in range(1, COWS)])
    yield "full-dense", lambda: grouped(Steady(5), [COWS - 100, *[10] * 10], LIKINGS)


def illegal_inputs() -> Inputs:
    yield "no-such-cow", written(2, [(1, 3)])
    yield "no-likings", written(1, [])


def random_input(rng: Random) -> str:
    n = rng.randint(1, 7)
    return written(n, [(rng.randint(1, n), rng.randint(1, n)) for _ in range(rng.randint(1, 14))])


def read(reader: Reader) -> None:
    n, m = reader.row(2, 1, LIKINGS)
    require(n <= COWS, "N must be at most {most}", most=COWS)
    for _ in range(m):
        reader.row(2, 1, n)


def validate_subtask(text: str, name: str) -> str | None:
    return tier_fault(text, 0, TIERS[name][0]) or tier_fault(text, 1, TIERS[name][1])


def validate(text: str) -> str | None:
    return fault_in(text, read)


def picture(text: str) -> Picture:
    (n, _), *edges = rows_of(text)
    return graph_of(range(1, n + 1), edges, directed=True)
