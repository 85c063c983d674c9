from __future__ import annotations

from bisect import bisect_left, bisect_right


def sums_of(values: list[int]) -> list[int]:
    sums = [0]
    for value in values:
        sums += [total + value for total in sums]
    return sorted(sums)


n, wanted = map(int, input().split())
a = list(map(int, input().split()))
firsts, seconds = sums_of(a[: n // 2]), sums_of(a[n // 2 :])
ways = 0
for first in firsts:
    ways += bisect_right(seconds, wanted - first) - bisect_left(seconds, wanted - first)
print(ways)
