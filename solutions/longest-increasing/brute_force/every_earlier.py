"""The plain way: for each position, extend the longest choice that ends lower. O(N^2)."""

from __future__ import annotations

input()
values = list(map(int, input().split()))
choices: list[list[int]] = []
for position, value in enumerate(values):
    lower = [choice for choice in choices if values[choice[-1]] < value]
    choices.append([*max(lower, key=len, default=[]), position])
longest = max(choices, key=len)
print(len(longest))
print(*longest)
