from __future__ import annotations

from bisect import bisect_right, insort

prices: list[int] = []
for _ in range(int(input())):
    kind, x = map(int, input().split())
    if kind == 1:
        insort(prices, x)
        continue
    it = bisect_right(prices, x)
    if it == 0:
        print(-1)
    else:
        print(prices.pop(it - 1))
