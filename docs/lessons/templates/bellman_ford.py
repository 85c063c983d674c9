n, m = map(int, input().split())
edges = [tuple(map(int, input().split())) for _ in range(m)]
# A path may start anywhere, so every distance starts at 0.
dist = [0] * (n + 1)
for _ in range(n):
    is_changed = False
    for a, b, length in edges:
        if dist[a] + length < dist[b]:
            dist[b], is_changed = dist[a] + length, True
    if not is_changed:
        break
print(*(["negative cycle"] if is_changed else dist[1:]))
