"""Brute force: loop over each range. O(n * m)."""

_, m = map(int, input().split())
values = [0, *map(int, input().split())]
for _ in range(m):
    kind, x, y, *k = map(int, input().split())
    if kind == 1:
        values[x : y + 1] = [value + k[0] for value in values[x : y + 1]]
    else:
        print(sum(values[x : y + 1]))
