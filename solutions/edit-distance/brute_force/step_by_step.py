"""A second way: for each number of steps, list the pairs of prefixes that it can use up."""

from __future__ import annotations

a, b = input().strip(), input().strip()
seen: set[tuple[int, int]] = set()
reached, steps = {(0, 0)}, 0
while True:
    for i, j in list(reached):
        while i < len(a) and j < len(b) and a[i] == b[j]:
            i, j = i + 1, j + 1
            reached.add((i, j))
    if (len(a), len(b)) in reached:
        break
    seen |= reached
    moved = {pair for i, j in reached for pair in ((i + 1, j), (i, j + 1), (i + 1, j + 1))}
    reached = {(i, j) for i, j in moved if i <= len(a) and j <= len(b)} - seen
    steps += 1
print(steps)
