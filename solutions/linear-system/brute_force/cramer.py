"""Brute force: Cramer's rule, in exact integers."""

from __future__ import annotations


def determinant(rows: list[list[int]]) -> int:
    minors = ([row[1:] for row in rows[:i] + rows[i + 1 :]] for i in range(len(rows)))
    return sum((-1) ** i * rows[i][0] * determinant(m) for i, m in enumerate(minors)) if rows else 1


n = int(input())
rows = [list(map(int, input().split())) for _ in range(n)]
whole = determinant([row[:n] for row in rows])
if whole == 0:
    print("No Solution")
else:
    for k in range(n):
        print(f"{determinant([row[:k] + row[n:] + row[k + 1 : n] for row in rows]) / whole:.2f}")
