from __future__ import annotations

n = int(input())
a = [0, *map(int, input().split())]
kept: list[int] = []
answers = []
for i in range(1, n + 1):
    while kept and a[kept[-1]] >= a[i]:
        kept.pop()
    answers.append(kept[-1] if kept else 0)
    kept.append(i)
print(*answers)
