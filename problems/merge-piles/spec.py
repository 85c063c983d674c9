"""Equal, doubling and random piles, up to an answer just below 2^31."""

from collections import deque
from operator import itemgetter
from random import Random

from input_rules import (
    Inputs,
    LargeInputs,
    Reader,
    Steady,
    counted,
    fault_in,
    integers,
    require,
    tier_fault,
)

MOST, LARGEST = 10_000, 20_000
TIERS = {"small": 1000, "medium": 5000, "full": MOST}  # the largest n


def inputs() -> Inputs:
    rng = Steady(1)
    yield "small-one", counted([LARGEST])
    yield "small-two", counted([LARGEST, 1])
    yield "small-equal", counted([5] * 7)
    yield "small-doubling", counted([2**k for k in range(14, -1, -1)])
    yield "small-ties", counted([1, 1, 2, 2, 4, 3, 3, 6])
    yield "small-random", counted(integers(rng, TIERS["small"], 1, LARGEST))
    yield "small-four", counted([2, 9, 4, 8])
    for n in (5, 6, 12, 31):
        yield f"small-random-{n}", counted(integers(Steady(n), n, 1, 30))
    yield "medium-ones", counted([1] * 4097)
    yield "medium-random", counted(integers(rng, TIERS["medium"], 1, 99))


def large_inputs() -> LargeInputs:
    yield "full-random", lambda: counted(integers(Steady(2), MOST, 1, LARGEST))
    yield "full-falling", lambda: counted(list(range(LARGEST, 0, -2)))
    yield "full-dearest", lambda: counted([16_072] * MOST)


def random_input(rng: Random) -> str:
    return counted(integers(rng, rng.randint(1, 20), 1, rng.choice([9, LARGEST])))


def least_cost(sizes: list[int]) -> int:
    """By two queues: the joined piles come out in rising order."""
    queues, cost = (deque(sorted(sizes)), deque[int]()), 0
    for _ in sizes[1:]:
        joined = sum(min(filter(None, queues), key=itemgetter(0)).popleft() for _ in range(2))
        queues[1].append(joined)
        cost += joined
    return cost


def read(reader: Reader) -> None:
    (n,) = reader.row(1, 1, MOST)
    require(least_cost(reader.row(n, 1, LARGEST)) < 2**31, "the answer must be below 2^31")


def validate(text: str) -> str | None:
    return fault_in(text, read)


def validate_subtask(text: str, name: str) -> str | None:
    return tier_fault(text, 0, TIERS[name])


def illegal_inputs() -> Inputs:
    yield "empty-pile", "1\n0\n"
    yield "answer-past-31-bits", counted([LARGEST] * MOST)
