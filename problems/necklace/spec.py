"""The best cut at either end, traps for greed, and an answer close to its bound."""

from functools import cache
from random import Random

from input_rules import (
    Inputs,
    LargeInputs,
    Picture,
    Reader,
    Steady,
    counted,
    fault_in,
    graph_of,
    integers,
    require,
    rows_of,
)

FEWEST, MOST, LARGEST, MOST_ENERGY = 4, 100, 1000, 2_100_000_000


def inputs() -> Inputs:
    rng = Steady(1)
    yield "ones", counted([1] * FEWEST)
    yield "largest-first", counted([LARGEST, 1, 2, 3])
    yield "largest-last", counted([4, 1, 3, 2, LARGEST])
    yield "two-peaks", counted([1, LARGEST, 1, 2, LARGEST, 1])
    yield "three-peaks", counted([90, 2, 80, 3, 5, 70, 1])
    yield "close-values", counted([10, 9, 11, 8, 12, 9, 10, 11])
    yield "near-the-bound", counted([LARGEST, LARGEST, 49, LARGEST])
    for n in (5, 7, 9):
        yield f"random-{n}", counted(integers(rng, n, 1, 500))


def large_inputs() -> LargeInputs:
    yield "large-equal", lambda: counted([276] * MOST)
    yield "large-rising", lambda: counted(list(range(1, MOST + 1)))
    yield "large-random", lambda: counted(integers(Steady(2), MOST, 1, 350))


def illegal_inputs() -> Inputs:
    yield "too-few", counted([1] * (FEWEST - 1))
    yield "too-much-energy", counted([LARGEST] * FEWEST)
    yield "zero", counted([0, 1, 1, 1])


def random_input(rng: Random) -> str:
    return counted(integers(rng, rng.randint(FEWEST, 7), 1, rng.choice([5, 300])))


def most_energy(ring: list[int]) -> int:
    a = ring + ring

    @cache
    def best(i: int, j: int) -> int:
        return max(
            (best(i, k) + best(k, j) + a[i] * a[k] * a[j] for k in range(i + 1, j)), default=0
        )

    return max(best(i, i + len(ring)) for i in range(len(ring)))


def read(reader: Reader) -> None:
    (n,) = reader.row(1, FEWEST, MOST)
    require(most_energy(reader.row(n, 1, LARGEST)) <= MOST_ENERGY, "the answer is too large")


def validate(text: str) -> str | None:
    return fault_in(text, read)


def picture(text: str) -> Picture:
    labels = rows_of(text)[1]
    beads = range(len(labels))
    ring = [(i, (i + 1) % len(labels)) for i in beads]
    names = {i: f"{labels[i]},{labels[j]}" for i, j in ring}
    return graph_of(beads, ring, directed=True, labels=names)
