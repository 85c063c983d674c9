"""Enclosures that touch the edge, slant, wind, and have inlets. Each is drawn from its inside."""

from collections.abc import Iterable
from itertools import cycle, product
from random import Random

from input_rules import (
    Inputs,
    Picture,
    Reader,
    Steady,
    fault_in,
    grid_of,
    integers,
    lines_of,
    require,
    rows_of,
)

MOST = 30
SIDES = [(-1, 0), (1, 0), (0, -1), (0, 1)]
AROUND = [*SIDES, (-1, -1), (-1, 1), (1, -1), (1, 1)]

Cell = tuple[int, int]


def square(low: int, high: int) -> set[Cell]:
    return set(product(range(low, high), range(low, high)))


def beside(cells: set[Cell], steps: list[Cell] = SIDES) -> set[Cell]:
    return {(i + di, j + dj) for i, j in cells for di, dj in steps} - cells


def reached(start: set[Cell], free: set[Cell]) -> set[Cell]:
    found, fresh = set[Cell](), start & free
    while fresh:
        found |= fresh
        fresh = (beside(fresh) & free) - found
    return found


def outside(n: int, zeros: set[Cell]) -> set[Cell]:
    return reached(square(0, n) - square(1, n - 1), zeros)


def walled(n: int, inside: set[Cell], steps: list[Cell] = SIDES, extra: Iterable[Cell] = ()) -> str:
    """A wall one step from the inside, and on the extra cells. Any other pocket is filled."""
    zeros = inside | outside(n, square(0, n) - inside - beside(inside, steps) - set(extra))
    return lines_of([n], *([int((i, j) not in zeros) for j in range(n)] for i in range(n)))


def wandered(rng: Random, n: int, strides: int) -> set[Cell]:
    i, j = integers(rng, 2, 1, n - 2)
    cells = {(i, j)}
    for _ in range(strides):
        di, dj = SIDES[rng.randint(0, 3)]
        for _ in range(rng.randint(1, n // 3)):
            i, j = min(max(i + di, 1), n - 2), min(max(j + dj, 1), n - 2)
            cells.add((i, j))
    return cells


def winding(period: int) -> set[Cell]:
    """Rows that are joined at alternate ends."""
    ends, cells = (1, MOST - 2), square(1, MOST - 1)
    return {(i, j) for i, j in cells if i % period == 1 or j == ends[(i - 1) // period % 2]}


def scattered(rng: Random, n: int, percent: int) -> set[Cell]:
    return {cell for cell in sorted(square(0, n)) if rng.randint(1, 100) <= percent}


def spiral() -> set[Cell]:
    """A passage from the top edge that winds inwards, and stops short of the middle."""
    i, j, cells = 0, 1, {(0, 1)}
    lengths = [MOST - 2, *(MOST - 3 - 2 * (turn // 2) for turn in range(21))]
    for length, (di, dj) in zip(lengths, cycle([(1, 0), (0, 1), (-1, 0), (0, -1)]), strict=False):
        for _ in range(length):
            i, j = i + di, j + dj
            cells.add((i, j))
    return cells


def inputs() -> Inputs:
    rng, whole = Steady(1), square(1, MOST - 1)
    notches = {(0, 9), (MOST - 1, 12), (15, 0), (18, MOST - 1)}
    inlet = {(i, 4) for i in range(5)} | {(4, j) for j in range(4, 9)}
    yield "smallest", walled(3, {(1, 1)}, AROUND)
    yield "smallest-slanting", walled(3, {(1, 1)})
    yield "whole", walled(MOST, whole, AROUND)
    yield "one-cell", walled(MOST, {(MOST - 2, MOST - 2)}, AROUND)
    yield "corner", walled(9, square(1, 4), AROUND)
    yield "diamond", walled(15, {(i, j) for i, j in whole if abs(i - 7) + abs(j - 7) < 7})
    yield "notches", walled(MOST, whole - beside(notches, AROUND), AROUND)
    yield "bent-inlet", walled(13, square(1, 12) - inlet - beside(inlet, AROUND), AROUND)
    yield "winding", walled(MOST, winding(4))
    yield "island", walled(9, square(2, 7) - {(4, 4)}, AROUND)
    for number, steps in enumerate([SIDES, AROUND] * 2, 1):
        yield f"random-{number}", walled(MOST, wandered(rng, MOST, 20 * number), steps)
    solid, middle = square(0, MOST), {(15, 15)}
    nooks = {(1, 2), (2, 1), (10, 1), (11, 2), (1, 10), (2, 11), (10, 11), (11, 10)}
    yield "nooks", walled(13, square(5, 8), AROUND, nooks)
    yield "thick-wall", walled(12, square(5, 7), AROUND, square(2, 10))
    yield "all-wall", walled(7, {(4, 2), (4, 3)}, AROUND, solid)
    yield "spiral-inlet", walled(MOST, middle, AROUND, solid - spiral())
    for number, percent in enumerate([10, 25, 35, 45], 1):
        inside = wandered(rng, MOST, 3 * number)
        yield f"scattered-{number}", walled(MOST, inside, SIDES, scattered(rng, MOST, percent))


def random_input(rng: Random) -> str:
    n = rng.randint(3, 12)
    inside, extra = wandered(rng, n, rng.randint(0, 12)), scattered(rng, n, rng.choice([0, 30]))
    return walled(n, inside, rng.choice([SIDES, AROUND]), extra)


def read(reader: Reader) -> None:
    (n,) = reader.row(1, 1, MOST)
    grid = [reader.row(n, 0, 1) for _ in range(n)]
    zeros = {(i, j) for i, j in square(0, n) if grid[i][j] == 0}
    enclosed = zeros - outside(n, zeros)
    require(enclosed, "no 0 is enclosed")
    require(reached({min(enclosed)}, zeros) == enclosed, "there is more than one enclosure")


def validate(text: str) -> str | None:
    return fault_in(text, read)


def illegal_inputs() -> Inputs:
    yield "none-enclosed", "3\n0 0 0\n1 0 1\n0 1 0\n"
    yield "two-enclosures", "4\n0 1 0 0\n1 0 1 0\n0 1 0 1\n0 0 1 0\n"
    yield "a-two", "1\n2\n"


def picture(text: str) -> Picture:
    return grid_of(rows_of(text)[1:], marked=1)
