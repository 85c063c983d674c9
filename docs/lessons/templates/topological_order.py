from __future__ import annotations

from collections import deque

n, m = map(int, input().split())
after: list[list[int]] = [[] for _ in range(n + 1)]
entering, day = [0] * (n + 1), [1] * (n + 1)
for _ in range(m):
    a, b = map(int, input().split())
    after[a].append(b)
    entering[b] += 1
ready = deque(v for v in range(1, n + 1) if entering[v] == 0)
done = 0
while ready:
    v = ready.popleft()
    for later in after[v]:
        day[later] = max(day[later], day[v] + 1)
        entering[later] -= 1
        if entering[later] == 0:
            ready.append(later)
    done += 1
print(max(day) if done == n else -1)
