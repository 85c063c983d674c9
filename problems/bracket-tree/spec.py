"""Unmatched brackets, long rows of pairs, brothers that close the same bracket, and great depth."""

import re
from random import Random

from input_rules import (
    Inputs,
    LargeInputs,
    Picture,
    Reader,
    Steady,
    column,
    fault_in,
    graph_of,
    integers,
    lines_of,
    outside_tier,
    require,
    tier_fault,
)

MOST = 500_000
CHAINS = {"tiny": 8, "short": 200, "middle": 2000, "long": 100_000}  # the largest n
TREES = {"small": 2000, "big": 100_000, "full": MOST}


def written(brackets: str, parents: list[int]) -> str:
    return column([len(brackets), brackets]) + lines_of(parents)


def chain(brackets: str) -> str:
    return written(brackets, list(range(1, len(brackets))))


def tossed(rng: Random, n: int) -> str:
    return "".join("()"[bit] for bit in integers(rng, n, 0, 1))


def drawn(rng: Random, n: int, reach: int) -> str:
    return written(tossed(rng, n), [rng.randint(max(1, u - reach), u - 1) for u in range(2, n + 1)])


def broom(n: int) -> str:
    """A long row of pairs, with a leaf beside every node."""
    return written(("(" + "))((" * n)[:n], [max(1, u - 2 - u % 2) for u in range(2, n + 1)])


def inputs() -> Inputs:
    rng = Steady(1)
    yield "tiny-one", chain(")")
    yield "tiny-side-by-side", chain("()(())()")
    yield "tiny-broken", chain(")())()((")
    yield "short-random", chain(tossed(rng, 40))
    yield "small-brothers", written("()))()", [1, 1, 2, 3, 5])
    yield "small-random", drawn(rng, 60, 3)


def large_inputs() -> LargeInputs:
    yield "short-pairs", lambda: chain("()" * 100)
    yield "middle-random", lambda: chain(tossed(Steady(2), 2000))
    yield "long-pairs", lambda: chain("()" * 50_000)
    yield "small-largest", lambda: drawn(Steady(3), 2000, 4)
    yield "big-broom", lambda: broom(100_000)
    yield "full-random", lambda: drawn(Steady(4), MOST, 3)
    yield "full-pairs", lambda: chain("()" * (MOST // 2))


def illegal_inputs() -> Inputs:
    yield "later-parent", written("(((", [3, 1])
    yield "square-bracket", chain("[")


def random_input(rng: Random) -> str:
    return drawn(rng, rng.randint(2, 12), rng.randint(1, 3))


def read(reader: Reader) -> None:
    (n,) = reader.row(1, 1, MOST)
    require(re.fullmatch(f"[()]{{{n}}}", reader.line()), "expected {n} round brackets", n=n)
    is_ordered = all(parent < u for u, parent in enumerate(reader.row(n - 1, 1, n), 2))
    require(is_ordered, "each parent must be smaller than its child")


def validate_subtask(text: str, name: str) -> str | None:
    if name in TREES:
        return tier_fault(text, 0, TREES[name])
    return tier_fault(text, 0, CHAINS[name]) or outside_tier(text == chain(text.split()[1]), name)


def picture(text: str) -> Picture:
    _, brackets, *parents = text.split()
    edges = [(int(parent), u) for u, parent in enumerate(parents, 2)]
    return graph_of(
        range(1, len(brackets) + 1), edges, kind="tree", notes=dict(enumerate(brackets, 1))
    )


def validate(text: str) -> str | None:
    return fault_in(text, read)
