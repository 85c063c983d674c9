"""Exact fits, a gift left over, and prices so low that three would fit."""

from random import Random

from input_rules import Inputs, LargeInputs, Reader, Steady, column, fault_in, integers, tier_fault

MOST, CHEAPEST = 30_000, 5
TIERS = {"small": 15, "full": MOST}  # the largest n


def written(limit: int, prices: list[int]) -> str:
    return column([limit, len(prices), *prices])


def drawn(rng: Random, limit: int, n: int) -> str:
    return written(limit, integers(rng, n, CHEAPEST, limit))


def inputs() -> Inputs:
    rng = Steady(1)
    yield "small-one", written(80, [CHEAPEST])
    yield "small-one-dear", written(200, [200])
    yield "small-exact", written(100, [95, 50, 5, 50])
    yield "small-just-over", written(101, [51, 51, 51, 97, 5])
    yield "small-three-would-fit", written(200, [CHEAPEST] * 7)
    yield "small-crossed", written(100, [10, 20, 30, 70, 80, 90])
    yield "small-halves", written(81, [40, 41, 41, 40, 40, 81])
    yield "small-random", drawn(rng, 120, TIERS["small"])
    yield "small-mixed-digits", written(200, [9, 100, 95, 190, 20, 105, 180, 8, 195])


def large_inputs() -> LargeInputs:
    yield "full-random", lambda: drawn(Steady(2), 200, MOST)
    yield "full-narrow", lambda: written(81, integers(Steady(3), MOST - 1, 38, 44))
    yield "full-none-fit", lambda: written(200, [101] * MOST)
    yield "full-cheap", lambda: written(80, [CHEAPEST] * MOST)


def illegal_inputs() -> Inputs:
    yield "too-dear", written(80, [81])
    yield "too-cheap", written(80, [4])
    yield "low-limit", written(79, [5])


def random_input(rng: Random) -> str:
    return written(80, [5 * price for price in integers(rng, rng.randint(1, 10), 1, 16)])


def read(reader: Reader) -> None:
    (limit,) = reader.row(1, 80, 200)
    (n,) = reader.row(1, 1, MOST)
    for _ in range(n):
        reader.row(1, CHEAPEST, limit)


def validate_subtask(text: str, name: str) -> str | None:
    return tier_fault(text, 1, TIERS[name])


def validate(text: str) -> str | None:
    return fault_in(text, read)
