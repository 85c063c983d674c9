"""Every remainder, given rightly and wrongly, and groups that begin with zeros."""

import re
from random import Random

from input_rules import (
    Inputs,
    Reader,
    Steady,
    fault_in,
    integers,
    require,
)

CHECKS = "0123456789X"


def written(digits: list[int], off_by: int) -> str:
    text = "".join(map(str, digits))
    total = sum(weight * digit for weight, digit in enumerate(digits, 1))
    return f"{text[0]}-{text[1:4]}-{text[4:]}-{CHECKS[(total + off_by) % 11]}\n"


def inputs() -> Inputs:
    rng = Steady(1)
    for name, digits in (
        ("zeros", [0] * 9),
        ("ten", [0, 0, 0, 0, 2, 0, 0, 0, 0]),
        ("nines", [9] * 9),
    ):
        for off_by in (0, 1, 10):
            yield f"{name}-{off_by}", written(digits, off_by)
    for first in range(10):
        yield f"first-{first}", written([first, *integers(rng, 8, 0, 9)], first % 2 * first)


def illegal_inputs() -> Inputs:
    yield "small-x", "0-000-20000-x\n"
    yield "no-hyphens", "0670821624\n"


def random_input(rng: Random) -> str:
    return written(integers(rng, 9, 0, 9), rng.choice([0, rng.randint(1, 10)]))


def read(reader: Reader) -> None:
    shape = r"[0-9]-[0-9]{3}-[0-9]{5}-[0-9X]"
    require(re.fullmatch(shape, reader.line()), "expected a code like 0-670-82162-4")


def validate(text: str) -> str | None:
    return fault_in(text, read)
