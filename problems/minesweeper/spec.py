"""Single rows and columns, mines on every edge, and a cell with all eight."""

import re
from random import Random

from input_rules import (
    Inputs,
    LargeInputs,
    Picture,
    Reader,
    Steady,
    column,
    fault_in,
    grid_of,
    integers,
    lines_of,
    require,
)

MOST = 100


def written(rows: list[str]) -> str:
    return lines_of([len(rows), len(rows[0])]) + column(rows)


def drawn(rng: Random, n: int, m: int, percent: int) -> str:
    rows = [integers(rng, m, 1, 100) for _ in range(n)]
    return written(["".join("*" if x <= percent else "?" for x in row) for row in rows])


def inputs() -> Inputs:
    rng = Steady(1)
    yield "one-mine", written(["*"])
    yield "one-free", written(["?"])
    yield "surrounded", written(["***", "*?*", "***"])
    yield "far-corner", written(["????", "????", "???*"])
    yield "row", drawn(rng, 1, MOST, 40)
    yield "column", drawn(rng, MOST, 1, 40)
    yield "wide", drawn(rng, 4, 17, 30)
    yield "tall", drawn(rng, 17, 4, 60)


def large_inputs() -> LargeInputs:
    yield "large-random", lambda: drawn(Steady(2), MOST, MOST, 45)
    yield "large-mines", lambda: written(["*" * MOST] * MOST)
    yield "large-free", lambda: written(["?" * MOST] * MOST)


def illegal_inputs() -> Inputs:
    yield "a-dot", written(["."])
    yield "short-row", written(["**", "*"])


def random_input(rng: Random) -> str:
    return drawn(rng, rng.randint(1, 6), rng.randint(1, 6), 35)


def read(reader: Reader) -> None:
    n, m = reader.row(2, 1, MOST)
    for _ in range(n):
        require(re.fullmatch(rf"[*?]{{{m}}}", reader.line()), "expected {m} of * and ?", m=m)


def picture(text: str) -> Picture:
    return grid_of([list(row) for row in text.split()[2:]], current="*")


def validate(text: str) -> str | None:
    return fault_in(text, read)
