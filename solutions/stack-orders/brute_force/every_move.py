"""Brute force: follow every move, and count how often each state is reached."""

from __future__ import annotations

from collections import Counter

n = int(input())
states = Counter({(n, 0): 1})  # the numbers that wait, and those on the stack
for _ in range(2 * n):
    after: Counter[tuple[int, int]] = Counter()
    for (waiting, stacked), count in states.items():
        if waiting:
            after[waiting - 1, stacked + 1] += count
        if stacked:
            after[waiting, stacked - 1] += count
    states = after
print(states[0, 0])
