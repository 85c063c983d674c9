"""Zeros where a pivot should be, equations that depend on others, and zeros of either sign."""

from fractions import Fraction
from random import Random

from hook_words import tr
from input_rules import (
    Inputs,
    LargeInputs,
    Reader,
    Steady,
    fault_in,
    integers,
    lines_of,
    require,
    shuffled,
)

MOST, LARGEST = 100, 10_000


def written(rows: list[list[int]]) -> str:
    return lines_of([len(rows)], *rows)


def drawn(rng: Random, n: int, largest: int) -> list[list[int]]:
    return [integers(rng, n + 1, -largest, largest) for _ in range(n)]


def dependent(rng: Random, n: int, off_by: int) -> str:
    """The last equation is made of three others, apart from `off_by` on its right side."""
    rows = drawn(rng, n, LARGEST // 7)
    rows[-1] = [a + 2 * b - 3 * c for a, b, c in zip(*rows[:3], strict=True)]
    rows[-1][-1] += off_by
    return written(shuffled(rng, rows))


def upside_down(rng: Random, n: int) -> str:
    """Only the last equation has the first unknown, and so on."""
    return written([[0] * k + [-9000, *integers(rng, n - k, -300, 300)] for k in range(n)][::-1])


def inputs() -> Inputs:
    rng = Steady(1)
    yield "one", written([[-10, LARGEST]])
    yield "none", written([[0, 5]])
    yield "many", written([[1, 2, 3], [2, 4, 6]])
    yield "zero-column", written([[0, 1, 2], [0, 3, 4]])
    yield "needs-a-swap", written([[0, 3, 1], [-7, 0, 2]])
    yield "zeros", written([[-4, 0, 0], [0, 1000, -1]])
    yield "small-pivot", written([[1000, 999, 1], [999, 998, 1]])
    yield "specks-many", dependent(rng, 5, 0)
    yield "specks-none", dependent(rng, 6, 1)
    yield "random", written(drawn(rng, 6, LARGEST))


def large_inputs() -> LargeInputs:
    yield "large-random", lambda: written(drawn(Steady(2), MOST, LARGEST))
    yield "large-dependent", lambda: dependent(Steady(3), MOST, 0)
    yield "large-upside-down", lambda: upside_down(Steady(4), MOST)


def illegal_inputs() -> Inputs:
    yield "halfway", written([[8, 1]])
    yield "large-unknown", written([[1, 1001]])
    yield "nearly-dependent", written([[10_000, 9999, 1], [9999, 9998, 1]])


def random_input(rng: Random) -> str:
    text = written(drawn(rng, rng.randint(1, 3), 4))
    return random_input(rng) if validate(text) else text


def check(given: str, output: str, answer: str) -> str | None:
    found, wanted = (
        ["0.00" if word == "-0.00" else word for word in text.split()] for text in (output, answer)
    )
    if found == wanted:
        return None
    if wanted == ["No", "Solution"]:
        return tr("there is no single solution, so the output must be No Solution")
    if len(found) != len(wanted) or found[0] == "No":
        return tr("there is one solution, so the output must be its {n} numbers", n=len(wanted))
    i = next(i for i, word in enumerate(found) if word != wanted[i])
    return tr("unknown {number} must be written as {value}", number=i + 1, value=wanted[i])


def exact_solution(rows: list[list[int]]) -> tuple[list[Fraction], Fraction]:
    """The unknowns, or none; and the smallest pivot. Bareiss's method keeps to integers."""
    done, last, smallest = [], 1, Fraction(LARGEST)
    while rows:
        top = rows.pop(max(range(len(rows)), key=lambda i: abs(rows[i][0])))
        if top[0] == 0:
            return [], smallest
        rows = [
            [(a * top[0] - b * row[0]) // last for a, b in zip(row, top, strict=True)][1:]
            for row in rows
        ]
        smallest, last = min(smallest, abs(Fraction(top[0], last))), top[0]
        done.append(top)
    scaled: list[int] = []  # the unknowns times the last pivot
    for first, *rest, right in reversed(done):
        known = sum(a * x for a, x in zip(rest, scaled, strict=True))
        scaled.insert(0, (right * last - known) // first)
    return [Fraction(x, last) for x in scaled], smallest


def read(reader: Reader) -> None:
    (n,) = reader.row(1, 1, MOST)
    unknowns, pivot = exact_solution([reader.row(n + 1, -LARGEST, LARGEST) for _ in range(n)])
    require(pivot >= Fraction(1, 1000), "the system is too close to having no single solution")
    is_fit = all(abs(x) <= 1000 and abs(100 * x % 1 - Fraction(1, 2)) * 10**4 > 1 for x in unknowns)
    require(is_fit, "an unknown is too large, or too close to halfway between two roundings")


def validate(text: str) -> str | None:
    return fault_in(text, read)
