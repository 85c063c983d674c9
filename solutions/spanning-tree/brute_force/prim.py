"""A second way, Prim's: grow one tree, always by the shortest edge that leaves it. O(N * M)."""

n, m = map(int, input().split())
edges = [list(map(int, input().split())) for _ in range(m)]
tree, total = {1}, 0
while leaving := [(z, x, y) for x, y, z in edges if (x in tree) != (y in tree)]:
    z, x, y = min(leaving)
    tree |= {x, y}
    total += z
print(total if len(tree) == n else "orz")
