"""Each kind of coefficient as the first term, the term in x and the constant."""

from random import Random

from input_rules import Inputs, Reader, Steady, fault_in, integers, lines_of, require

MOST, LARGEST = 100, 100
SMALL = {
    "one": [1],
    "minus-one": [-1],
    "constant": [LARGEST],
    "negative-constant": [-LARGEST],
    "x": [1, 0],
    "minus-x": [-1, -1],
    "line": [11, 1],
    "falling-line": [-21, 0],
    "square": [1, 1, -7],
    "minus-square": [-1, -1, 0],
    "ends-in-one": [2, -11, 0, 31, 10, -1],
    "one-term": [-1] + [0] * MOST,
}


def written(coefficients: list[int]) -> str:
    return lines_of([len(coefficients) - 1], coefficients)


def inputs() -> Inputs:
    rng = Steady(1)
    for name, coefficients in SMALL.items():
        yield name, written(coefficients)
    yield "units", written([1, *integers(rng, MOST - 2, -1, 1), -2, 1])
    yield "random", written([LARGEST, *integers(rng, MOST, -LARGEST, LARGEST)])


def illegal_inputs() -> Inputs:
    yield "starts-with-zero", written([0, 1])
    yield "too-large", written([LARGEST + 1])
    yield "too-long", written([1] * (MOST + 2))


def random_input(rng: Random) -> str:
    return written([rng.choice([-12, -1, 1, 2]), *integers(rng, rng.randint(0, 11), -2, 2)])


def read(reader: Reader) -> None:
    (n,) = reader.row(1, 0, MOST)
    require(reader.row(n + 1, -LARGEST, LARGEST)[0], "the first coefficient may not be 0")


def validate(text: str) -> str | None:
    return fault_in(text, read)
