"""Every legal input, and a hint for a wrong output."""

from collections.abc import Iterator
from random import Random

from magic_rules import magic_hint
from size_rules import every_size, illegal_sizes, size_fault

SIZES = range(1, 40, 2)


def inputs() -> Iterator[tuple[str, str]]:
    return every_size(SIZES)


def illegal_inputs() -> Iterator[tuple[str, str]]:
    return illegal_sizes(SIZES)


def random_input(rng: Random) -> str:
    return f"{rng.choice(SIZES)}\n"


def validate(text: str) -> str | None:
    return size_fault(text, SIZES)


def hint(given: str, output: str, answer: str) -> str | None:
    return magic_hint(int(given), output)
