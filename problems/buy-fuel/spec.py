"""Fuel that lasts past several stations, exact fits, and totals beyond 32 bits."""

from random import Random

from input_rules import (
    Inputs,
    LargeInputs,
    Picture,
    Reader,
    Steady,
    bars_of,
    fault_in,
    integers,
    lines_of,
    outside_tier,
    rows_of,
)

MOST = 100_000


def written(d: int, distances: list[int], prices: list[int]) -> str:
    return lines_of([len(prices), d], distances, prices)


def drawn(rng: Random, n: int, d: int, longest: int, dearest: int) -> str:
    return written(d, integers(rng, n - 1, 1, longest), integers(rng, n, 1, dearest))


def falling(rng: Random, n: int) -> list[int]:
    return [max(1, MOST - i * (MOST // n) - rng.randint(0, 300)) for i in range(n)]


def inputs() -> Inputs:
    rng = Steady(1)
    yield "tiny-one", written(5, [], [7])
    yield "tiny-one-litre", written(MOST, [1, 1, 1], [9, 5, 2, 1])
    yield "tiny-exact", written(6, [4, 2, 7, 5], [9, 10, 3, 8, 1])
    yield "tiny-random", drawn(rng, 8, 4, 15, 20)
    yield "small-random", drawn(rng, 30, 7, 9, MOST)
    yield "cheapest-short", written(3, [4, 4, 4], [2, 2, 5, 3])
    yield "whole-short", written(3, [6, 3, 9], [5, 7, 2, 1])


def large_inputs() -> LargeInputs:
    rises = [1, *range(2, MOST + 1)]
    yield (
        "small-falling",
        lambda: written(77, integers(Steady(2), 999, 1, MOST), falling(Steady(3), 1000)),
    )
    yield "cheapest-rising", lambda: written(7, [MOST] * (MOST - 1), rises)
    yield "whole-dearest", lambda: written(1, [MOST] * (MOST - 1), [MOST] * MOST)
    yield (
        "full-falling",
        lambda: written(30_011, integers(Steady(4), MOST - 1, 1, MOST), falling(Steady(5), MOST)),
    )


def illegal_inputs() -> Inputs:
    yield "free-fuel", written(1, [1], [0, 1])
    yield "too-many-distances", written(1, [1], [1])


def random_input(rng: Random) -> str:
    return drawn(rng, rng.randint(2, 6), rng.randint(1, 6), 9, 9)


def read(reader: Reader) -> None:
    n, _ = reader.row(2, 1, MOST)
    reader.row(n - 1, 1, MOST)
    reader.row(n, 1, MOST)


def validate_subtask(text: str, name: str) -> str | None:
    (n, d), distances, prices = rows_of(text)
    rules = {
        "tiny": n <= 8,
        "small": n <= 1000,
        "cheapest": prices[0] == min(prices),
        "whole": all(distance % d == 0 for distance in distances),
    }
    return outside_tier(rules.get(name, True), name)


def picture(text: str) -> Picture:
    return bars_of(rows_of(text)[2])


def validate(text: str) -> str | None:
    return fault_in(text, read)
