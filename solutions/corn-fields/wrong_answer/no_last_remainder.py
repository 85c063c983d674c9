"""Mistake: not taking the remainder of the final sum."""

from __future__ import annotations

import sys

MODULUS = 10**8


def plantings(field: list[list[int]]) -> int:
    masks = [mask for mask in range(1 << len(field[0])) if mask & (mask << 1) == 0]
    ways = {0: 1}
    for row in field:
        barren = sum(1 << j for j, cell in enumerate(row) if cell == 0)
        ways = {
            mask: sum(count for above, count in ways.items() if mask & above == 0) % MODULUS
            for mask in masks
            if mask & barren == 0
        }
    return sum(ways.values())


if __name__ == "__main__":
    rows, width, *cells = map(int, sys.stdin.read().split())
    print(plantings([cells[i * width : (i + 1) * width] for i in range(rows)]))
