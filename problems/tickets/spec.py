"""Exact fits, equal prices, an odd N, and about half of all the sets fitting."""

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

MOST, DEAREST, RICHEST, CHEAP = 40, 10**16, 10**18, 10**6
TIERS = {"tiny": (10, CHEAP), "few": (20, RICHEST), "cheap": (MOST, CHEAP), "full": (MOST, RICHEST)}


def written(money: int, prices: list[int]) -> str:
    return lines_of([len(prices), money], prices)


def drawn(rng: Random, n: int, dearest: int) -> str:
    prices = [max(1, price - rng.randint(0, 3)) for price in integers(rng, n, 1, dearest)]
    return written(sum(prices[::2]), prices)


def inputs() -> Inputs:
    rng = Steady(1)
    yield "tiny-nothing-fits", written(1, [DEAREST])
    yield "tiny-exact", written(5, [5])
    yield "tiny-equal", written(6, [2] * 9)
    yield "tiny-random", drawn(rng, 10, 30)
    yield "few-one-short", written(2 * DEAREST - 1, [DEAREST, DEAREST, DEAREST - 1])
    yield "few-random", drawn(rng, 13, DEAREST)


def large_inputs() -> LargeInputs:
    yield "few-largest", lambda: drawn(Steady(2), 20, DEAREST)
    yield "cheap-random", lambda: drawn(Steady(3), MOST - 1, 40_000)
    yield "full-everything-fits", lambda: written(RICHEST, [DEAREST] * MOST)
    yield "full-random", lambda: drawn(Steady(4), MOST, DEAREST)


def illegal_inputs() -> Inputs:
    yield "too-many", written(1, [1] * (MOST + 1))
    yield "too-dear", written(1, [DEAREST + 1])


def random_input(rng: Random) -> str:
    return drawn(rng, rng.randint(1, 9), 12)


def read(reader: Reader) -> None:
    n, _ = reader.row(2, 1, RICHEST)
    require(n <= MOST, "N must be at most {most}", most=MOST)
    reader.row(n, 1, DEAREST)


def validate_subtask(text: str, name: str) -> str | None:
    return tier_fault(text, 0, TIERS[name][0]) or tier_fault(text, 1, TIERS[name][1])


def validate(text: str) -> str | None:
    return fault_in(text, read)
