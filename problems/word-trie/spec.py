"""Repeats, words that begin others, shared endings, and the most words and the most nodes."""

import re
from random import Random

from input_rules import Inputs, LargeInputs, Reader, Steady, column, fault_in, integers, require

LONGEST, MOST_CHARACTERS = 63, 32_768


def word(rng: Random, length: int, letters: int) -> str:
    return "".join(chr(ord("Z") - i) for i in integers(rng, length, 0, letters - 1))


def drawn(rng: Random, count: int, longest: int, letters: int) -> str:
    return column(word(rng, rng.randint(1, longest), letters) for _ in range(count))


def inputs() -> Inputs:
    rng = Steady(1)
    stem = word(rng, LONGEST - 1, 26)
    yield "one-letter", "Z\n"
    yield "repeats", column(["AB", "CD", "AB", "AB"])
    yield "longer-first", column(["ABCD", "ABC", "A", "AB"])
    yield "same-endings", column(["CAT", "BAT", "AT", "T", "CUT"])
    yield "apart-in-the-list", column(["ABC", "XYZ", "ABD", "XYA", "ABCD"])
    yield "same-letters", column(["AB", "BA", "AAB", "ABA", "A", "AA", "AAA"])
    yield "longest", column([stem + "A", stem + "Z", "A" + stem, stem])
    yield "two-letters", drawn(rng, 200, 10, 2)
    yield "random", drawn(rng, 300, 6, 26)


def large_inputs() -> LargeInputs:
    yield "large-most-words", lambda: drawn(Steady(2), MOST_CHARACTERS // 2 - 2, 1, 26) + "AZY\n"
    yield "large-most-nodes", lambda: column(word(Steady(i), LONGEST, 26) for i in range(512))


def illegal_inputs() -> Inputs:
    yield "no-words", ""
    yield "lower-case", "a\n"
    yield "too-long", "A" * (LONGEST + 1) + "\n"
    yield "too-many", "A\n" * (MOST_CHARACTERS // 2 + 1)


def random_input(rng: Random) -> str:
    return drawn(rng, rng.randint(1, 6), 5, 3)


def read(reader: Reader) -> None:
    require(sum(len(line) + 1 for line in reader.lines) <= MOST_CHARACTERS, "the input is too long")
    for _ in range(max(len(reader.lines), 1)):
        require(re.fullmatch(f"[A-Z]{{1,{LONGEST}}}", reader.line()), "expected a word in capitals")


def validate(text: str) -> str | None:
    return fault_in(text, read)
