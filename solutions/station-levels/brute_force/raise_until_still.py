"""Brute force: raise each stop above what its train passes, until nothing changes."""

n, m = map(int, input().split())
trains = [list(map(int, input().split()))[1:] for _ in range(m)]
level, before = [1] * (n + 1), None
while level != before:
    before = list(level)
    for stops in trains:
        passed = [level[s] for s in range(stops[0], stops[-1]) if s not in stops]
        for stop in stops:
            level[stop] = max(level[stop], max(passed, default=0) + 1)
print(max(level))
