"""The Gallery (逛画展).

Idea: add each picture on the right, and drop those on the left whose painter has another.
Cost: O(n).
"""

from __future__ import annotations

import re
import sys


def shortest_run(m: int, painters: list[int]) -> tuple[int, int]:
    inside = [0] * (m + 1)
    present, left, best = 0, 0, (0, len(painters))
    for right, painter in enumerate(painters):
        if inside[painter] == 0:
            present += 1
        inside[painter] += 1
        while inside[painters[left]] > 1:
            inside[painters[left]] -= 1
            left += 1
        if present == m and right - left < best[1] - best[0]:
            best = (left, right)
    return best[0] + 1, best[1] + 1


if __name__ == "__main__":
    words = (int(word[0]) for word in re.finditer(r"\d+", sys.stdin.read()))  # split is too large
    n, m = next(words), next(words)
    print(*shortest_run(m, list(words)))
