"""Brute force: try every city for buying and for selling."""

from __future__ import annotations

n, m = map(int, input().split())
price = [0, *map(int, input().split())]
reach = [{city} for city in range(n + 1)]
roads = [list(map(int, input().split())) for _ in range(m)]
for _ in range(n):
    for x, y, z in roads:
        reach[x] |= reach[y]
        if z == 2:
            reach[y] |= reach[x]
print(max(price[b] - price[a] for a in reach[1] for b in reach[a] if n in reach[b]))
