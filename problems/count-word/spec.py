"""Spaces at both ends and in runs, matches side by side, and words that hold the word."""

import re
from random import Random

from input_rules import (
    Inputs,
    LargeInputs,
    Reader,
    Steady,
    column,
    fault_in,
    integers,
    require,
)

MOST = 10**6


def drawn(rng: Random, length: int, alphabet: str) -> str:
    return "".join(alphabet[i] for i in integers(rng, length, 0, len(alphabet) - 1))


def inputs() -> Inputs:
    yield "whole-text", column(["a", "A"])
    yield "only-spaces", column(["a", "   "])
    yield "leading-spaces", column(["Zz", "   zZ zz  ZZ "])
    yield "runs-of-spaces", column(["cat", "a   cats  bobcat    CAT cat"])
    yield "last-word", column(["abcdefghiZ", "abcdefghi abcdefghizz ABCDEFGHIz"])
    yield "only-parts", column(["ab", "aab abb abab a b"])
    yield "longer-than-text", column(["abc", "ab"])
    yield "random", column(["aB", drawn(Steady(1), 500, "abAB  ")])


def large_inputs() -> LargeInputs:
    yield "large-random", lambda: column(["Aba", drawn(Steady(2), MOST, "abAB ")])
    yield "large-all-match", lambda: column(["a", "A " * (MOST // 2)])
    yield "large-one-word", lambda: column(["a" * 10, "a" * (MOST - 11) + " " + "A" * 10])
    yield "large-spaces", lambda: column(["z", " " * (MOST - 1) + "Z"])


def illegal_inputs() -> Inputs:
    yield "long-word", column(["a" * 11, "a"])
    yield "a-comma", column(["a", "a, b"])


def random_input(rng: Random) -> str:
    return column([drawn(rng, rng.randint(1, 2), "abA"), drawn(rng, rng.randint(1, 20), "abA  ")])


def read(reader: Reader) -> None:
    require(re.fullmatch("[A-Za-z]{1,10}", reader.line()), "expected a word of 1 to 10 letters")
    is_text = re.fullmatch(f"[A-Za-z ]{{1,{MOST}}}", reader.line())
    require(is_text, "expected 1 to {most} letters and spaces", most=MOST)


def validate(text: str) -> str | None:
    return fault_in(text, read)
