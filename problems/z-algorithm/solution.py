"""Z Algorithm.

Idea: keep the match that reaches furthest. The text inside it is a copy of the start, so a
position there begins with what its twin near the start has already found.
Cost: O(N), as each comparison that succeeds moves that match's end on.
"""

from __future__ import annotations


def match_lengths(text: str) -> list[int]:
    n = len(text)
    z, left, right = [n], 0, 0
    for i in range(1, n):
        length = min(z[i - left], right - i) if i < right else 0
        while i + length < n and text[length] == text[i + length]:
            length += 1
        z.append(length)
        if i + length > right:
            left, right = i, i + length
    return z


if __name__ == "__main__":
    print(" ".join(map(str, match_lengths(input().strip()))))
