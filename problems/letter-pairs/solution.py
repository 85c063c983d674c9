"""Letter Pairs (无序字母对).

Idea: an Euler path by Hierholzer's algorithm, always along the edge to the smallest letter.
Cost: O(52 n).
"""

from __future__ import annotations

import sys


def first_string(pairs: list[str]) -> str:
    beside: dict[str, set[str]] = {}
    for a, b in map(list, pairs):
        beside.setdefault(a, set()).add(b)
        beside.setdefault(b, set()).add(a)
    letters = "".join(pairs)
    odd = [letter for letter in beside if letters.count(letter) % 2 == 1]
    walk, finished = [min(odd or beside)], []
    while walk:
        here = walk[-1]
        if beside[here]:
            there = min(beside[here])
            beside[here].discard(there)
            beside[there].discard(here)
            walk.append(there)
        else:
            finished.append(walk.pop())
    is_path = len(odd) <= 2 and len(finished) == len(pairs) + 1
    return "".join(reversed(finished)) if is_path else "No Solution"


if __name__ == "__main__":
    print(first_string(sys.stdin.read().split()[1:]))
