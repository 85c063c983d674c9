from __future__ import annotations

n = int(input())
a = [0, *map(int, input().split())]
left_of, right_of = [0] * (n + 1), [0] * (n + 1)
kept: list[int] = []
for i in range(1, n + 1):
    while kept and a[kept[-1]] > a[i]:
        left_of[i] = kept.pop()
    if kept:
        right_of[kept[-1]] = i
    kept.append(i)
print(kept[0])
for i in range(1, n + 1):
    print(left_of[i], right_of[i])
