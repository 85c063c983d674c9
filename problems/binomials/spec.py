"""Primes, prime powers and products for k; m on both sides of n; and the table's corners."""

from random import Random

from input_rules import Inputs, LargeInputs, Reader, Steady, fault_in, integers, lines_of, require

QUESTIONS, MOST = 10_000, 2000
TIERS = {"small": (10, 10), "narrow": (100, MOST), "full": (MOST, MOST)}  # the smaller, the larger


def written(k: int, questions: list[list[int]]) -> str:
    return lines_of([len(questions), k], *questions)


def drawn(rng: Random, k: int, t: int, n: int, m: int) -> str:
    corners = [[n, m], [n, 0], [0, m], [n - 1, m], [n, m - 1]]
    return written(k, corners + [[rng.randint(0, n), rng.randint(0, m)] for _ in range(t - 5)])


def inputs() -> Inputs:
    rng = Steady(1)
    yield "small-zeros", written(2, [[0, 0]])
    for k in (2, 4, 6, 21):
        yield f"small-every-pair-{k}", written(k, [[n, m] for n in range(11) for m in range(11)])
    yield "narrow-prime", drawn(rng, 19, 30, 100, 25)
    yield "narrow-prime-power", drawn(rng, 16, 30, 100, 100)
    yield "narrow-wide-m", drawn(rng, 15, 30, 70, MOST)


def large_inputs() -> LargeInputs:
    yield "narrow-tall", lambda: drawn(Steady(2), 18, QUESTIONS, MOST, 100)
    yield "full-two", lambda: drawn(Steady(3), 2, QUESTIONS, MOST, MOST)
    yield (
        "full-twenty",
        lambda: written(20, [[MOST - i % 97, MOST - i % 103] for i in range(QUESTIONS)]),
    )


def illegal_inputs() -> Inputs:
    yield "k-is-one", written(1, [[1, 1]])
    yield "k-too-large", written(22, [[1, 1]])
    yield "n-too-large", written(2, [[MOST + 1, 1]])


def random_input(rng: Random) -> str:
    return written(rng.randint(2, 21), [integers(rng, 2, 0, 30) for _ in range(rng.randint(1, 3))])


def read(reader: Reader) -> None:
    t, k = reader.row(2, 1, QUESTIONS)
    require(2 <= k <= 21, "k must be from 2 to 21")
    for _ in range(t):
        reader.row(2, 0, MOST)


def validate_subtask(text: str, name: str) -> str | None:
    for line in text.splitlines()[1:]:
        smaller, larger = sorted(map(int, line.split()))
        if smaller > TIERS[name][0] or larger > TIERS[name][1]:
            return f"the question {line} is too large"
    return None


def validate(text: str) -> str | None:
    return fault_in(text, read)
