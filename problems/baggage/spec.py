"""Every legal input, and the checker: many answers are right."""

import re
from collections.abc import Iterator
from random import Random

from size_rules import every_size, illegal_sizes, size_fault

SIZES = range(3, 101)
CELL = r"(0|-?[1-9][0-9]{0,8})"
MOVE = rf"[ \t]*{CELL}[ \t]+to[ \t]+{CELL}[ \t\r]*"


def inputs() -> Iterator[tuple[str, str]]:
    return every_size(SIZES)


def illegal_inputs() -> Iterator[tuple[str, str]]:
    return illegal_sizes(SIZES)


def random_input(rng: Random) -> str:
    return f"{rng.choice(SIZES)}\n"


def validate(text: str) -> str | None:
    return size_fault(text, SIZES)


def check(given: str, output: str, answer: str) -> str | None:
    n = int(given)
    lines = output.rstrip(" \t\r\n").split("\n", n) if output.strip() else []
    cells = {i: "" if i < 1 else "AB"[i % 2] for i in range(1 - 2 * n, 2 * n + 1)}
    for number, line in enumerate(lines[:n], 1):
        move = re.fullmatch(MOVE, line)
        if move is None:
            return f"move {number}: expected 'f to t' with two cells, got {line[:30]!r}"
        if fault := carry(cells, int(move[1]), int(move[2])):
            return f"move {number}: {fault}"
    if len(lines) != n:
        return f"a shortest sequence has {n} moves, not {'more' if len(lines) > n else len(lines)}"
    row = "".join(content or "_" for content in cells.values()).strip("_")
    if row != "A" * n + "B" * n:
        return f"the bins end as {row}, not as {n} A followed at once by {n} B"
    return None


def carry(cells: dict[int, str], source: int, target: int) -> str | None:
    """Make a move, or say why it cannot be made."""
    for cell in (source, source + 1, target, target + 1):
        if cell not in cells:
            return f"there is no cell {cell}"
    for cell in (source, source + 1):
        if not cells[cell]:
            return f"cell {cell} is empty"
    for cell in (target, target + 1):
        if cells[cell]:
            return f"cell {cell} is not empty"
    for i in (0, 1):
        cells[target + i], cells[source + i] = cells[source + i], ""
    return None
