"""No stones, no removals, every removal, and a short gap at either end."""

from random import Random

from input_rules import (
    Inputs,
    LargeInputs,
    Picture,
    Reader,
    Steady,
    fault_in,
    integers,
    lines_of,
    require,
    rows_of,
    tier_fault,
)

LONGEST, MOST = 10**9, 50_000
TIERS = {"small": 10, "medium": 100, "full": MOST}  # the largest N


def written(length: int, stones: list[int], removals: int) -> str:
    return lines_of([length, len(stones), removals], *([stone] for stone in stones))


def drawn(rng: Random, length: int, count: int, removals: int) -> str:
    slack = sorted(integers(rng, count, 1, length - count))
    return written(length, [place + number for number, place in enumerate(slack)], removals)


def inputs() -> Inputs:
    rng = Steady(1)
    yield "small-shortest", written(1, [], 0)
    yield "small-no-stones", written(LONGEST, [], 0)
    yield "small-all-may-go", written(LONGEST, [1, 500, LONGEST - 1], 3)
    yield "small-first-gap", written(100, [2, 40, 70], 0)
    yield "small-last-gap", written(100, [30, 60, 99], 0)
    yield "small-last-stone-goes", written(100, [30, 60, 98, 99], 2)
    yield "small-crowded", written(11, list(range(1, 11)), 5)
    yield "small-gap-of-one", written(11, list(range(1, 11)), 4)
    yield "small-one-stays", drawn(rng, LONGEST, TIERS["small"], 9)
    yield "medium-even", written(1010, list(range(10, 1001, 10)), 67)
    yield "medium-dense", drawn(rng, 400, 100, 60)
    yield "medium-random", drawn(rng, LONGEST, TIERS["medium"], 80)


def large_inputs() -> LargeInputs:
    yield "full-random", lambda: drawn(Steady(2), LONGEST, MOST, MOST // 2)
    yield "full-few-stay", lambda: drawn(Steady(3), LONGEST, MOST, MOST - 9)
    yield "full-none-go", lambda: written(LONGEST, list(range(19_999, LONGEST, 19_999))[:MOST], 0)


def random_input(rng: Random) -> str:
    count = rng.randint(0, 10)
    length = count + rng.randint(1, rng.choice([40, LONGEST - count]))
    return drawn(rng, length, count, rng.randint(0, count))


def read(reader: Reader) -> None:
    length, count, removals = reader.row(3, 0, LONGEST)
    require(
        length >= 1 and removals <= count <= MOST, "expected L >= 1 and M <= N <= {most}", most=MOST
    )
    last = 0
    for _ in range(count):
        (last,) = reader.row(1, last + 1, length - 1)


def validate(text: str) -> str | None:
    return fault_in(text, read)


def validate_subtask(text: str, name: str) -> str | None:
    return tier_fault(text, 1, TIERS[name])


def illegal_inputs() -> Inputs:
    yield "too-many-go", "5 1 2\n3\n"
    yield "same-place", "5 2 0\n3\n3\n"
    yield "at-the-end", "5 1 0\n5\n"
    yield "at-the-start", "5 1 0\n0\n"
    yield "no-river", "0 0 0\n"


def picture(text: str) -> Picture:
    (length, n, _), *stones = rows_of(text)
    points = [0, *(row[0] for row in stones), length]
    return {"kind": "intervals", "points": points, "marked": [0, length]} if n <= 20 else None
