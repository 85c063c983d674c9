"""Equal factors, a factor of 1, and products that miss by one at 18 digits."""

from random import Random

from input_rules import (
    Inputs,
    LargeInputs,
    Reader,
    Steady,
    fault_in,
    lines_of,
    outside_tier,
    require,
    rows_of,
)

MOST, LARGEST, LARGEST_SUM = 100_000, 10**18, 10**9
TIERS = {"tiny": (1000, 1000), "small": (10**9, 60_000), "medium": (10**9, LARGEST_SUM)}  # n and m


def question(n: int, m: int) -> list[int]:
    product = n - m + 2
    d = next(d for d in (7, 5, 3, 2, 1) if product % d == 0)
    return [n, d, product // d] if n % 2 else [n, product // d, d]


def near(p: int, q: int, off_by: int) -> list[int]:
    return question(max(p * q + off_by, p + q - 1), p + q)


def written(questions: list[list[int]]) -> str:
    return lines_of([len(questions)], *questions)


def drawn(rng: Random, k: int, most_p: int, most_q: int) -> str:
    return written(
        [near(rng.randint(1, most_p), rng.randint(1, most_q), rng.randint(-1, 1)) for _ in range(k)]
    )


def inputs() -> Inputs:
    rng = Steady(1)
    yield "tiny-smallest", written([question(n, m) for n in range(1, 8) for m in range(1, n + 2)])
    yield "tiny-squares", written([near(p, p, off_by) for p in range(1, 31) for off_by in (0, 1)])
    yield "tiny-random", drawn(rng, 50, 20, 45)
    yield "small-random", drawn(rng, 30, 29_000, 30_000)


def large_inputs() -> LargeInputs:
    half = LARGEST_SUM // 2
    close = [
        (half - i, half - i - gap, off_by)
        for i in range(99)
        for gap in (0, 1, 2)
        for off_by in (-1, 0, 1)
    ]
    yield "medium-lopsided", lambda: drawn(Steady(2), 1000, 3, 3 * 10**8)
    yield "full-close", lambda: written([near(*one) for one in close])
    yield (
        "full-extremes",
        lambda: written(
            [question(LARGEST, LARGEST_SUM), question(LARGEST, 2), near(1, LARGEST_SUM - 1, 0)]
        ),
    )
    yield "full-random", lambda: drawn(Steady(3), MOST, half, half)


def illegal_inputs() -> Inputs:
    yield "no-sum", written([[1, 3, 1]])
    yield "large-sum", written([[LARGEST, 1, 1]])


def random_input(rng: Random) -> str:
    return drawn(rng, rng.randint(1, 4), 9, 12)


def read(reader: Reader) -> None:
    (k,) = reader.row(1, 1, MOST)
    for _ in range(k):
        n, d, e = reader.row(3, 1, LARGEST)
        is_fit = e * d <= LARGEST and 1 <= n - e * d + 2 <= LARGEST_SUM
        require(is_fit, "e times d must be at most 10^18, and m must be from 1 to 10^9")


def validate_subtask(text: str, name: str) -> str | None:
    if name == "full":
        return None
    (k,), *questions = rows_of(text)
    most_n, most_m = TIERS[name]
    fits = all(n <= most_n and n - e * d + 2 <= most_m for n, d, e in questions)
    return outside_tier(k <= 1000 and fits, name)


def validate(text: str) -> str | None:
    return fault_in(text, read)
