"""Tags that pile up, values that need 64 bits, the deepest nodes, and the longest ranges."""

from random import Random

from input_rules import (
    Inputs,
    LargeInputs,
    Reader,
    Steady,
    fault_in,
    integers,
    lines_of,
    require,
    tier_fault,
)

MOST, LARGEST_SUM = 100_000, 2 * 10**18
TIERS = {"small": (8, 10), "medium": (1000, 10_000), "full": (MOST, MOST)}  # the largest n and m
ADD, ASK = 1, 2


def written(values: list[int], operations: list[list[int]]) -> str:
    return lines_of([len(values), len(operations)], values, *operations)


def drawn(rng: Random, n: int, m: int, largest: int) -> str:
    ranges = [sorted(integers(rng, 2, 1, n)) for _ in range(m)]
    operations = [
        [ADD, *ends, rng.randint(1, largest)] if rng.randint(0, 1) else [ASK, *ends]
        for ends in ranges
    ]
    return written(integers(rng, n, 1, largest), operations)


def widest() -> str:
    """Whole ranges are the slowest for a loop, and the quickest for a tree."""
    operations = [[ADD, 1, MOST, 10**8 + i] if i % 2 else [ASK, 1, MOST] for i in range(MOST - 200)]
    return written([1] * MOST, operations + [[ASK, x, x] for x in range(MOST, 0, -500)])


def inputs() -> Inputs:
    rng = Steady(1)
    singles = [[ASK, x, x] for x in range(1, 8)]
    huge = LARGEST_SUM // 2
    yield "small-one", written([huge + 1], [[ASK, 1, 1], [ADD, 1, 1, huge - 1], [ASK, 1, 1]])
    yield "small-no-question", written([1, 2], [[ADD, 1, 2, 3]])
    yield (
        "small-tags-pile-up",
        written([1] * 7, [[ADD, 1, 4, 1], [ADD, 1, 7, 10], [ADD, 1, 7, 100], *singles]),
    )
    yield (
        "small-add-below-a-tag",
        written([1] * 8, [[ADD, 1, 8, 5], [ADD, 3, 3, 7], [ASK, 1, 8], [ASK, 2, 5]]),
    )
    yield (
        "small-huge-tag",
        written([1] * 7, [[ADD, 1, 7, LARGEST_SUM // 7 - 1], [ASK, 2, 7], *singles]),
    )
    yield "small-random", drawn(rng, *TIERS["small"], 99)
    yield "medium-short", drawn(rng, 36, 500, 2**31 - 1)
    yield "medium-random", drawn(rng, 1000, 500, 10**12)


def large_inputs() -> LargeInputs:
    yield "medium-many", lambda: drawn(Steady(2), *TIERS["medium"], 10**4)
    yield "full-widest", widest
    yield "full-random", lambda: drawn(Steady(3), MOST, MOST // 4, 10**9)


def illegal_inputs() -> Inputs:
    yield "backwards", written([1, 1], [[ASK, 2, 1]])
    yield "adds-zero", written([1], [[ADD, 1, 1, 0]])
    yield "no-k", written([1], [[ADD, 1, 1]])
    yield "sum-too-large", written([1, 1], [[ADD, 1, 2, LARGEST_SUM // 2]])


def random_input(rng: Random) -> str:
    return drawn(rng, rng.randint(1, 10), rng.randint(1, 10), rng.choice([9, 10**15]))


def read(reader: Reader) -> None:
    n, m = reader.row(2, 1, MOST)
    total = sum(reader.row(n, 1, LARGEST_SUM))
    for _ in range(m):
        kind, *rest = reader.any_row(1, LARGEST_SUM)
        require((kind, len(rest)) in ((ADD, 3), (ASK, 2)), "expected 1 x y k, or 2 x y")
        x, y, *k = rest
        require(x <= y <= n, "expected x <= y <= n")
        total += sum(k) * (y - x + 1)
    require(total <= LARGEST_SUM, "the array's sum is too large")


def validate_subtask(text: str, name: str) -> str | None:
    return tier_fault(text, 0, TIERS[name][0]) or tier_fault(text, 1, TIERS[name][1])


def validate(text: str) -> str | None:
    return fault_in(text, read)
