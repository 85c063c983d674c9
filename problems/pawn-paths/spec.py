"""A horse on each edge, in the corners, outside the board and at the goal."""

from random import Random

from input_rules import (
    Inputs,
    Picture,
    Reader,
    fault_in,
    grid_of,
    integers,
    lines_of,
    require,
    rows_of,
)

MOST = 20
BOARDS = {
    "smallest": (1, 1, MOST, MOST),
    "beside-the-start": (MOST, MOST, 1, 1),
    "next-to-the-start": (7, 9, 0, 1),
    "first-row": (8, 12, 0, 5),
    "first-column": (13, 6, 4, 0),
    "reaches-both-edges": (9, 10, 2, 2),
    "near-an-edge": (MOST, MOST, 1, 8),
    "on-the-goal": (MOST, MOST, MOST, MOST),
    "bars-the-goal": (5, 7, 6, 9),
    "reaches-in": (10, 15, 12, 7),
    "wall": (MOST, 1, 9, 0),
    "narrow": (1, MOST, 3, 10),
    "far-corner": (MOST, MOST, MOST, 0),
    "middle": (MOST, 19, 9, 11),
    "near-the-goal": (19, MOST, 18, 19),
}


def bars_the_start(x: int, y: int) -> bool:
    return (x, y) in ((0, 0), (1, 2), (2, 1))


def inputs() -> Inputs:
    for name, numbers in BOARDS.items():
        yield name, lines_of(numbers)


def illegal_inputs() -> Inputs:
    yield "barred-start", "5 5 1 2\n"
    yield "no-board", "0 5 3 3\n"
    yield "too-large", "21 5 3 3\n"


def random_input(rng: Random) -> str:
    x, y = rng.choice([(x, y) for x in range(9) for y in range(9) if not bars_the_start(x, y)])
    return lines_of([*integers(rng, 2, 1, 8), x, y])


def read(reader: Reader) -> None:
    n, m, x, y = reader.row(4, 0, MOST)
    require(min(n, m) >= 1, "n and m must be at least 1")
    require(not bars_the_start(x, y), "the start may not be barred")


def validate(text: str) -> str | None:
    return fault_in(text, read)


def picture(text: str) -> Picture:
    ((n, m, x, y),) = rows_of(text)
    rows = [
        ["x" if abs((i - x) * (j - y)) == 2 else "" for j in range(m + 1)] for i in range(n + 1)
    ]
    if x <= n and y <= m:
        rows[x][y] = "H"
    board = grid_of(rows, faded="x", current="H") or {}
    return board | {
        "top": list(range(m + 1)),
        "left": list(range(n + 1)),
        "marked": [(0, 0), (n, m)],
    }
