"""Antisymmetry (反对称串).

Idea: Manacher's algorithm on the gaps, with "differs" in place of "equals".
Cost: O(n).
"""

from __future__ import annotations

import sys


def radii(text: str) -> list[int]:
    """Gap i lies just before character i."""
    n = len(text)
    radius, centre, end = [0] * n, 0, 0
    for gap in range(1, n):
        r = min(radius[2 * centre - gap], end - gap) if gap < end else 0
        while r < gap and gap + r < n and text[gap - r - 1] != text[gap + r]:
            r += 1
        radius[gap] = r
        if gap + r > end:
            centre, end = gap, gap + r
    return radius


if __name__ == "__main__":
    print(sum(radii(sys.stdin.read().split()[1])))
