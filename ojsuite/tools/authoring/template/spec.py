"""The bounds, the test inputs and the input validator."""

from collections.abc import Iterator
from random import Random

SIZES = range(1, 11)  # TODO: the bounds


def inputs() -> Iterator[tuple[str, str]]:
    """TODO: yield each test's name and its input."""
    for n in SIZES:
        yield str(n), f"{n}\n"


def random_input(rng: Random) -> str:
    """TODO: one legal input, for `stress`."""
    return f"{rng.choice(SIZES)}\n"


def validate(text: str) -> str | None:
    """TODO: return why an input is illegal, or None."""
    return None if text in (f"{n}\n" for n in SIZES) else "the input must be one legal n"


# TODO: if many answers are right, define
#     def check(given: str, output: str, answer: str) -> str | None
# to return why an output is wrong, or None. If only one is, a function `hint` of the same form
# may explain a wrong output under the diff.
