"""Accessories that come first, items that cost nothing, and money that is no multiple of 10."""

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
    shuffled,
)

MONEY, MOST, DEAREST = 32_000, 60, 10_000


def written(money: int, items: list[tuple[int, int, int]]) -> str:
    return lines_of([money, len(items)], *items)


def drawn(rng: Random, money: int, m: int, dearest: int) -> str:
    numbers = shuffled(rng, range(1, m + 1))
    mains = numbers[: m // 3 + 1]
    owners = dict(zip(numbers[len(mains) :], shuffled(rng, mains * 2), strict=False))
    prices = [10 * tens for tens in integers(rng, m, 0, dearest // 10)]
    return written(
        money, [(v, rng.randint(1, 5), owners.get(i, 0)) for i, v in enumerate(prices, 1)]
    )


def inputs() -> Inputs:
    rng = Steady(1)
    yield "just-short", written(9, [(10, 5, 0)])
    yield "exact", written(60, [(10, 1, 0), (20, 5, 1), (30, 5, 1)])
    yield "accessories-first", written(1005, [(300, 5, 3), (200, 4, 3), (100, 1, 0), (900, 2, 0)])
    yield "free-main", written(500, [(0, 1, 0), (100, 5, 1), (0, 3, 1), (150, 2, 0)])
    yield "second-accessory", written(50, [(10, 1, 0), (30, 1, 1), (40, 5, 1)])
    yield "main-too-dear", written(100, [(110, 1, 0), (10, 5, 1)])
    yield "random", drawn(rng, 2345, 11, 900)


def large_inputs() -> LargeInputs:
    yield "large-random", lambda: drawn(Steady(2), MONEY, MOST, DEAREST)
    yield "large-cheap", lambda: drawn(Steady(3), MONEY - 1, MOST, 1500)
    yield (
        "large-all-main",
        lambda: written(MONEY, [(10 * i + 300, i % 5 + 1, 0) for i in range(MOST)]),
    )


def illegal_inputs() -> Inputs:
    yield "odd-price", written(9, [(5, 1, 0)])
    yield "accessory-of-one", written(9, [(0, 1, 0), (0, 1, 1), (0, 1, 2)])
    yield "three-accessories", written(9, [(0, 1, 0)] + [(0, 1, 1)] * 3)


def random_input(rng: Random) -> str:
    return drawn(rng, rng.randint(1, 200), rng.randint(1, 7), 70)


def read(reader: Reader) -> None:
    _, m = reader.row(2, 1, MONEY)
    require(m <= MOST, "m must be at most {most}", most=MOST)
    owners = []
    for _ in range(m):
        v, p, q = reader.row(3, 0, DEAREST)
        require(
            v % 10 == 0 and 1 <= p <= 5 and q <= m,
            "v must be a multiple of 10, p from 1 to 5, and q at most m",
        )
        owners.append(q)
    is_fit = all(owners[q - 1] == 0 and owners.count(q) <= 2 for q in owners if q)
    require(is_fit, "only a main item has accessories, and it has at most two")


def validate(text: str) -> str | None:
    return fault_in(text, read)
