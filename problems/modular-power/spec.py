"""The corners of the bounds, and exponents that use every bit."""

from random import Random

from input_rules import (
    Inputs,
    Reader,
    Steady,
    fault_in,
    integers,
    lines_of,
    require,
)

MOST = 2**31 - 1
CORNERS = {
    "zero-exponent": (MOST, 0, 2),
    "zero-base": (0, MOST, 7),
    "one-exponent": (MOST, 1, 1000),
    "one-base": (1, MOST, MOST),
    "base-is-modulus": (MOST, MOST, MOST),
    "multiple-to-zero": (14, 0, 7),
    "minus-one": (MOST - 1, MOST, MOST),
    "top-bit": (3, 2**30, MOST - 18),
    "power-of-two": (MOST - 4, MOST - 2, 2**30),
    "shared-factor": (6, 1000, 2**10 * 3**5 * 35),
    "multiple-of-prime": (2 * 10007, 5 * 10006, 10007),
    "vanishes": (10, 9, 10**9),
    "past-a-double": (7, 21, 1000),
    "largest-exponent": (3, MOST, 10**9 + 7),
    "not-yet-vanished": (6, 2, 2**5 * 3**4),
    "square-vanishes": (2, 9, 16),
    "square-is-one": (5, 11, 24),
    "square-of-prime": (3, MOST, 1009**2),
}


def inputs() -> Inputs:
    rng = Steady(1)
    for name, numbers in CORNERS.items():
        yield name, lines_of(numbers)
    for number in range(1, 4):
        yield f"random-{number}", lines_of(integers(rng, 3, MOST - 10**8, MOST))


def random_input(rng: Random) -> str:
    most = rng.choice([9, 1000, MOST])
    a = rng.randint(0, most)
    return lines_of([a, rng.randint(0 if a else 1, most), rng.randint(2, most)])


def read(reader: Reader) -> None:
    a, b, p = reader.row(3, 0, MOST)
    require(a + b > 0, "a and b may not both be 0")
    require(p >= 2, "p must be at least 2")


def validate(text: str) -> str | None:
    return fault_in(text, read)


def illegal_inputs() -> Inputs:
    yield "zero-to-zero", "0 0 5\n"
    yield "modulus-one", "2 3 1\n"
    yield "past-31-bits", "2147483648 1 2\n"
    yield "negative", "-1 1 2\n"
