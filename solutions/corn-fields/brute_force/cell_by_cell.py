"""A second way: go cell by cell, remembering what the last N cells hold."""

from collections import Counter

rows, width = map(int, input().split())
ways = Counter({"." * width: 1})
for _ in range(rows):
    for j, cell in enumerate(input().split()):
        before, ways = ways, Counter()
        for last, count in before.items():
            ways[last[1:] + "."] += count
            if cell == "1" and last[0] == "." and (j == 0 or last[-1] == "."):
                ways[last[1:] + "#"] += count
print(sum(ways.values()) % 10**8)
