"""Mistake: raising the levels in one pass over the trains, in the order of the input."""

n, m = map(int, input().split())
level = [1] * (n + 1)
for _ in range(m):
    _, *stops = map(int, input().split())
    passed = set(range(stops[0], stops[-1])) - set(stops)
    lowest = max((level[station] for station in passed), default=0) + 1
    for stop in stops:
        level[stop] = max(level[stop], lowest)
print(max(level))
