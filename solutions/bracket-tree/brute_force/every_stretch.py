"""Brute force: test every stretch of every node's string."""

from __future__ import annotations

import sys


def is_good(text: str) -> bool:
    return is_good(text.replace("()", "")) if "()" in text else not text


_, brackets, *parents = sys.stdin.read().split()
strings, result = ["", brackets[0]], 0
for parent, bracket in zip(parents, brackets[1:]):
    strings.append(strings[int(parent)] + bracket)
for i, text in enumerate(strings):
    result ^= i * sum(is_good(text[a:b]) for b in range(len(text) + 1) for a in range(b))
print(result)
