"""A Linear System (高斯消元法).

Idea: Gaussian elimination, with the largest coefficient of each column as the pivot.
Cost: O(n^3).
"""

from __future__ import annotations

TINY = 1e-6  # rounding leaves specks where there should be 0


def solved(rows: list[list[float]]) -> list[float] | None:
    rows, n = rows[:], len(rows)
    for k in range(n):
        sizes = [abs(row[k]) for row in rows]
        best = sizes.index(max(sizes[k:]), k)
        if sizes[best] < TINY:
            return None
        rows[k], rows[best] = rows[best], rows[k]
        unit = [value / rows[k][k] for value in rows[k]]
        rows = [[value - row[k] * other for value, other in zip(row, unit)] for row in rows]
        rows[k] = unit
    return [row[n] for row in rows]


if __name__ == "__main__":
    unknowns = solved([list(map(float, input().split())) for _ in range(int(input()))])
    print("\n".join(f"{x:.2f}" for x in unknowns) if unknowns else "No Solution")
