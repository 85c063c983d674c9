"""Brute force: ask of each tree whether any range covers it."""

length, m = map(int, input().split())
ranges = [list(map(int, input().split())) for _ in range(m)]
print(sum(not any(u <= tree <= v for u, v in ranges) for tree in range(length + 1)))
