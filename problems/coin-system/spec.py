"""Values that need many coins or many kinds, and one that a search cannot rule out quickly."""

from random import Random

from input_rules import Inputs, LargeInputs, Reader, Steady, counted, fault_in, require, shuffled

SYSTEMS, MOST, LARGEST = 20, 100, 25_000
TIERS = {"small": (5, 1000), "medium": (25, 40), "full": (MOST, LARGEST)}  # n, and a value


def written(systems: list[list[int]]) -> str:
    return f"{len(systems)}\n" + "".join(map(counted, systems))


def drawn(rng: Random, n: int, low: int, high: int) -> list[int]:
    return shuffled(rng, range(low, high + 1))[:n]


def inputs() -> Inputs:
    rng = Steady(1)
    mixtures = [[100, 110, 121, 133, 464], [71, 7, 13], [72, 7, 13], [9, 20, 6, 43], [1000, 7, 999]]
    yield "small-one", written([[1]])
    yield "small-multiples", written([[1000, 1], [6, 2, 4], [4, 6], [1000], [500, 1000]])
    yield "small-mixtures", written(mixtures)
    yield "small-random", written([drawn(rng, 5, 10, 50 * i) for i in range(1, SYSTEMS + 1)])
    yield "medium-crowded", written([drawn(rng, 25, low, 40) for low in range(1, 17)])
    yield "medium-random", written([drawn(rng, 8, 4, 40) for _ in range(SYSTEMS)])
    yield "full-extremes", written([[LARGEST, 1], [LARGEST], [LARGEST, 3, 24_997], [LARGEST, 3]])


def large_inputs() -> LargeInputs:
    evens = [*range(200, 398, 2), LARGEST - 1]
    yield "full-evens", lambda: written([evens] * 2 + [list(range(24_901, LARGEST + 1))] * 18)
    yield (
        "full-random",
        lambda: written([drawn(Steady(i), MOST, 150 * i, LARGEST) for i in range(1, 9)]),
    )


def illegal_inputs() -> Inputs:
    yield "repeated", written([[3, 3]])
    yield "zero", written([[0]])
    yield "too-many", written([[1]] * (SYSTEMS + 1))


def random_input(rng: Random) -> str:
    return written([rng.sample(range(1, 30), rng.randint(1, 5)) for _ in range(rng.randint(1, 2))])


def read(reader: Reader) -> None:
    (systems,) = reader.row(1, 1, SYSTEMS)
    for _ in range(systems):
        (n,) = reader.row(1, 1, MOST)
        require(len(set(reader.row(n, 1, LARGEST))) == n, "the values must differ")


def validate_subtask(text: str, name: str) -> str | None:
    for line in text.splitlines()[2::2]:
        values = list(map(int, line.split()))
        if len(values) > TIERS[name][0] or max(values) > TIERS[name][1]:
            return "a system is too large"
    return None


def validate(text: str) -> str | None:
    return fault_in(text, read)
