from __future__ import annotations

keys, n = map(int, input().split())
best = {(1, keys): 0}
for note in map(int, input().split()):
    after: dict[tuple[int, int], int] = {}
    for (i, j), moved in best.items():
        for hands, step in ((note, j), abs(note - i)), ((i, note), abs(note - j)):
            after[hands] = min(after.get(hands, 10**9), moved + step)
    best = after
print(min(best.values()))
