from __future__ import annotations

BASE = 10

n = int(input())
a = list(map(int, input().split()))
largest, unit = max(a), 1
while unit <= largest:
    buckets: list[list[int]] = [[] for _ in range(BASE)]
    for value in a:
        buckets[value // unit % BASE].append(value)
    a = [value for bucket in buckets for value in bucket]
    unit *= BASE
print(*a)
