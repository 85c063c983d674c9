"""No clash at all, odd rings away from prisoner 1, equal strengths, and one very long ring."""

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
    random_edges,
    require,
    rows_of,
    tier_fault,
)

PRISONERS, PAIRS, STRONGEST = 20_000, 100_000, 10**9
TIERS = {"tiny": (15, PAIRS), "small": (2000, 50_000), "full": (PRISONERS, PAIRS)}  # N and M


def written(n: int, pairs: list[tuple[int, int, int]]) -> str:
    return lines_of([n, len(pairs)], *pairs)


def drawn(rng: Random, n: int, m: int, strongest: int) -> str:
    return written(n, [(a, b, rng.randint(1, strongest)) for a, b in random_edges(rng, n, m)])


def planted(rng: Random, n: int, m: int) -> str:
    """Pairs of the same parity are weak, so the answer comes late in any order of strength."""
    edges = random_edges(rng, n, m)
    return written(
        n, [(a, b, rng.randint(1, STRONGEST if (a + b) % 2 else 9999)) for a, b in edges]
    )


def ring(n: int) -> str:
    return written(n, [(v, v + 1, STRONGEST - v) for v in range(1, n)] + [(1, n, STRONGEST)])


def inputs() -> Inputs:
    rng = Steady(1)
    yield "tiny-one-pair", written(2, [(1, 2, STRONGEST)])
    yield "tiny-strongest", written(3, [(1, 2, STRONGEST), (2, 3, STRONGEST), (1, 3, STRONGEST)])
    yield "tiny-far-triangle", written(5, [(1, 2, 9), (3, 4, 1), (4, 5, 1), (3, 5, 1)])
    yield "tiny-even-ring", ring(8)
    yield "tiny-joined-late", written(4, [(1, 2, 9), (3, 4, 8), (1, 3, 7), (2, 4, 6), (1, 4, 2)])
    yield "tiny-ties", drawn(rng, 10, 20, 4)
    yield "tiny-random", drawn(rng, 12, 30, STRONGEST)


def large_inputs() -> LargeInputs:
    yield "small-planted", lambda: planted(Steady(2), 2000, 50_000)
    yield "full-planted", lambda: planted(Steady(3), PRISONERS, PAIRS)
    yield "full-odd-ring", lambda: ring(PRISONERS - 1)


def illegal_inputs() -> Inputs:
    yield "backwards", written(2, [(2, 1, 1)])
    yield "pair-twice", written(2, [(1, 2, 1), (1, 2, 2)])


def random_input(rng: Random) -> str:
    n = rng.randint(4, 7)
    return drawn(rng, n, rng.randint(2, n + 2), 9)


def read(reader: Reader) -> None:
    n, m = reader.row(2, 1, PAIRS)
    require(n <= PRISONERS, "N must be at most {most}", most=PRISONERS)
    seen = set()
    for _ in range(m):
        a, b, _ = reader.row(3, 1, STRONGEST)
        require(a < b <= n and (a, b) not in seen, "expected a new pair with a < b <= N")
        seen.add((a, b))


def validate_subtask(text: str, name: str) -> str | None:
    return tier_fault(text, 0, TIERS[name][0]) or tier_fault(text, 1, TIERS[name][1])


def picture(text: str) -> Picture:
    (n, _), *pairs = rows_of(text)
    return graph_of(range(1, n + 1), pairs)


def validate(text: str) -> str | None:
    return fault_in(text, read)
