"""Dead ends that come first, separate rings, pairs of equal letters, and every pair at once."""

import re
from itertools import combinations, combinations_with_replacement, pairwise
from random import Random
from string import ascii_letters

from input_rules import (
    Inputs,
    LargeInputs,
    Picture,
    Reader,
    Steady,
    column,
    fault_in,
    integers,
    require,
    shuffled,
)

MOST = 1378
LETTERS = sorted(ascii_letters)


def written(pairs: list[str]) -> str:
    return column([len(pairs), *pairs])


def walked(rng: Random, letters: list[str], steps: int) -> list[str]:
    """The pairs along a random walk that skips any step which it has taken before."""
    walk, used = [letters[0]], set()
    for i in integers(rng, steps, 0, len(letters) - 1):
        if (pair := frozenset([walk[-1], letters[i]])) not in used:
            used.add(pair)
            walk.append(letters[i])
    return shuffled(rng, map("".join, pairwise(walk)))


def fullest() -> list[str]:
    """Every pair but 25, which leaves just two odd letters."""
    left_out = set(zip(LETTERS[1:-1:2], LETTERS[2::2], strict=True))
    return [a + b for a, b in combinations_with_replacement(LETTERS, 2) if (a, b) not in left_out]


def inputs() -> Inputs:
    yield "one", written(["zA"])
    yield "equal-letters", written(["aa"])
    yield "loop-on-the-way", written(["cb", "bb", "ab"])
    yield "dead-end-first", written(["AB", "BC", "Bx", "xy", "yB"])
    yield "odd-start", written(["Az", "Ay"])
    yield "four-odd", written(["ab", "ac", "ad"])
    yield "two-rings", written(["ab", "bc", "ca", "XY", "YZ", "ZX"])
    yield "path-and-loop", written(["ab", "ZZ"])
    yield "random", written(walked(Steady(1), list("zZaAm"), 14))


def large_inputs() -> LargeInputs:
    crowd = [a + b for a, b in combinations(LETTERS[26:51], 2)]
    yield "large-fullest", lambda: written(fullest())
    yield (
        "large-all-pairs",
        lambda: written([a + b for a, b in combinations_with_replacement(LETTERS, 2)]),
    )
    yield "large-random", lambda: written(walked(Steady(2), shuffled(Steady(3), LETTERS), 1500))
    yield "large-trap", lambda: written(["Aa", "aB", *crowd])


def illegal_inputs() -> Inputs:
    yield "pair-twice", written(["ab", "ba"])
    yield "a-digit", written(["a1"])


def random_input(rng: Random) -> str:
    pairs = walked(rng, shuffled(rng, "ABabz"), rng.randint(1, 8))
    return written(pairs[: max(1, len(pairs) - rng.randint(0, 1))])


def read(reader: Reader) -> None:
    seen = set()
    for _ in range(*reader.row(1, 1, MOST)):
        pair = reader.line()
        is_new = re.fullmatch("[A-Za-z]{2}", pair) and frozenset(pair) not in seen
        require(is_new, "expected a new pair of letters")
        seen.add(frozenset(pair))


def picture(text: str) -> Picture:
    pairs = text.split()[1:]
    drawing = {
        "kind": "graph",
        "nodes": sorted(set("".join(pairs))),
        "edges": list(map(list, pairs)),
    }
    return dict(drawing) if len(pairs) <= 20 else None


def validate(text: str) -> str | None:
    return fault_in(text, read)
