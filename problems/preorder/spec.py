"""Chains that lean either way or zigzag, a full tree, and letters from all over the alphabet."""

import re
from collections.abc import Callable
from random import Random
from string import ascii_uppercase

from input_rules import (
    Inputs,
    Reader,
    Steady,
    column,
    fault_in,
    require,
    shuffled,
)


def postorder_of(inorder: str, root_place: Callable[[str], int]) -> str:
    if not inorder:
        return ""
    i = root_place(inorder)
    left, right = postorder_of(inorder[:i], root_place), postorder_of(inorder[i + 1 :], root_place)
    return left + right + inorder[i]


def written(inorder: str, root_place: Callable[[str], int]) -> str:
    return column([inorder, postorder_of(inorder, root_place)])


def drawn(rng: Random, n: int) -> str:
    letters = "".join(shuffled(rng, ascii_uppercase)[:n])
    return written(letters, lambda part: rng.randint(0, len(part) - 1))


def inputs() -> Inputs:
    rng = Steady(1)
    yield "one", "Z\nZ\n"
    yield "leaning-right", written("HAZBYCXD", lambda part: 0)
    yield "leaning-left", written("HAZBYCXD", lambda part: len(part) - 1)
    yield "zigzag", written("QWERTYUI", lambda part: len(part) % 2 * (len(part) - 1))
    yield "full", written("GFEDCBA", lambda part: len(part) // 2)
    for number, n in enumerate([2, 3, 5, 8, 8, 8], 1):
        yield f"random-{number}", drawn(rng, n)


def illegal_inputs() -> Inputs:
    yield "no-such-tree", "ABC\nCAB\n"
    yield "repeated-letter", "AA\nAA\n"


def random_input(rng: Random) -> str:
    return drawn(rng, rng.randint(1, 8))


def read(reader: Reader) -> None:
    inorder = reader.line()
    is_fit = re.fullmatch("[A-Z]{1,8}", inorder) and len(set(inorder)) == len(inorder)
    require(is_fit, "expected 1 to 8 different capital letters")
    given = reader.line()
    rebuilt = postorder_of(inorder, lambda part: part.index(max(part, key=given.find)))
    require(given == rebuilt, "no tree has this inorder and this postorder")


def validate(text: str) -> str | None:
    return fault_in(text, read)
