"""Steps that carry into the first place, end on the last permutation, or pass from 9 to 10."""

from random import Random

from input_rules import (
    Inputs,
    LargeInputs,
    Reader,
    Steady,
    fault_in,
    lines_of,
    require,
    shuffled,
    tier_fault,
)

MOST = 10_000
TIERS = {"tiny": 15, "small": 50, "full": MOST}  # the largest N


def written(steps: int, order: list[int]) -> str:
    return lines_of([len(order)], [steps], order)


def later_count(order: list[int]) -> int:
    """How many permutations follow; counting stops at the first place that passes 100."""
    count, block = 0, 1
    for size in range(1, len(order) + 1):
        count += block * sum(number > order[-size] for number in order[-size:])
        block = min(block * size, 101)
        if count > 100:
            break
    return count


def carrying(n: int, first: int) -> list[int]:
    return [first, *(number for number in range(n, 0, -1) if number != first)]


def inputs() -> Inputs:
    rng = Steady(1)
    yield "tiny-two", written(1, [1, 2])
    yield "tiny-to-the-last", written(23, [1, 2, 3, 4])
    yield "tiny-carry", written(1, carrying(12, 9))
    yield "tiny-two-digits", written(100, list(range(1, 13)))
    yield "tiny-random", written(57, shuffled(rng, range(1, 16)))
    yield "small-carry", written(100, carrying(50, 25))
    yield "small-random", written(86, shuffled(rng, range(1, 51)))


def large_inputs() -> LargeInputs:
    yield "full-random", lambda: written(100, shuffled(Steady(2), range(1, MOST + 1)))
    yield "full-carry", lambda: written(100, carrying(MOST, MOST - 1))


def illegal_inputs() -> Inputs:
    yield "past-the-end", written(2, [1, 2])
    yield "repeats", written(1, [1, 1, 2])


def random_input(rng: Random) -> str:
    order = shuffled(rng, range(1, rng.randint(3, 11) + 1))
    order = order if later_count(order) else sorted(order)
    return written(rng.randint(1, min(later_count(order), 20)), order)


def read(reader: Reader) -> None:
    (n,) = reader.row(1, 2, MOST)
    (steps,) = reader.row(1, 1, 100)
    order = reader.row(n, 1, n)
    require(len(set(order)) == n, "each number must come once")
    require(steps <= later_count(order), "fewer than M permutations come after this one")


def validate_subtask(text: str, name: str) -> str | None:
    return tier_fault(text, 0, TIERS[name])


def validate(text: str) -> str | None:
    return fault_in(text, read)
