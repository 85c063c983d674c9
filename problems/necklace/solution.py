"""Energy Necklace (能量项链).

Idea: a stretch's last fusion splits it in two at some label. Try each, short stretches first.
Writing the ring out twice makes each cut of it a stretch.
Cost: O(N^3).
"""

from __future__ import annotations

import sys


def most_energy(ring: list[int]) -> int:
    n, labels = len(ring), ring + ring
    best = [[0] * (2 * n) for _ in range(2 * n)]
    for beads in range(2, n + 1):
        for i in range(2 * n - beads):
            j = i + beads
            best[i][j] = max(
                best[i][k] + best[k][j] + labels[i] * labels[k] * labels[j] for k in range(i + 1, j)
            )
    return max(best[i][i + n] for i in range(n))


if __name__ == "__main__":
    n, *ring = map(int, sys.stdin.read().split())
    print(most_energy(ring[:n]))
