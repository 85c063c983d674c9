from collections import deque

n, k = map(int, input().split())
ring = deque(range(1, n + 1))
while ring:
    for _ in range(k - 1):
        ring.append(ring.popleft())
    print(ring.popleft())
