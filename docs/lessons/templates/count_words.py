from __future__ import annotations

n = int(input())
times: dict[str, int] = {}
for word in input().split():
    times[word] = times.get(word, 0) + 1
for word in sorted(times):
    print(word, times[word])
