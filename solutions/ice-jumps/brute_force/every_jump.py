"""Brute force: from the far bank backwards, try every jump."""

from __future__ import annotations

n, shortest, longest = map(int, input().split())
onward = list(map(int, input().split())) + [0] * longest
for cell in range(n, -1, -1):
    onward[cell] += max(onward[cell + jump] for jump in range(shortest, longest + 1))
print(onward[0])
