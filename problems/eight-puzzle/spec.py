"""The goal itself, a gap in the first place, and positions as far away as can be."""

from functools import partial
from itertools import combinations
from random import Random

from input_rules import (
    Inputs,
    LargeInputs,
    Picture,
    Reader,
    Steady,
    fault_in,
    grid_of,
    require,
    shuffled,
)

GOAL = "123804765"


def scrambled(rng: Random, moves: int) -> str:
    board, gap, last = list(GOAL), 4, 4
    for _ in range(moves):
        cells = [c for c in range(9) if abs(c // 3 - gap // 3) + abs(c % 3 - gap % 3) == 1]
        last, gap = gap, shuffled(rng, [cell for cell in cells if cell != last])[0]
        board[last], board[gap] = board[gap], "0"
    return "".join(board) + "\n"


def parity(board: str) -> int:
    """No move changes it, and all positions with the same one reach each other."""
    return sum(a > b for a, b in combinations(board.replace("0", ""), 2)) % 2


def inputs() -> Inputs:
    yield "gap-first", "023184765\n"
    for moves in (0, 1, 2, 3, 7, 12, 15):
        yield f"near-{moves}", scrambled(Steady(moves), moves)


def large_inputs() -> LargeInputs:
    yield "farthest", lambda: "567408321\n"
    for moves in range(100, 106):
        yield f"far-{moves}", partial(scrambled, Steady(moves), moves)


def illegal_inputs() -> Inputs:
    yield "out-of-reach", "213804765\n"
    yield "two-gaps", "123004765\n"


def random_input(rng: Random) -> str:
    return scrambled(rng, rng.randint(1, 10))


def read(reader: Reader) -> None:
    board = reader.line()
    require(sorted(board) == sorted(GOAL), "expected each of the digits 0 to 8 once")
    require(parity(board) == parity(GOAL), "the goal cannot be reached")


def picture(text: str) -> Picture:
    return grid_of([list(text[i : i + 3].replace("0", " ")) for i in (0, 3, 6)], faded=" ")


def validate(text: str) -> str | None:
    return fault_in(text, read)
