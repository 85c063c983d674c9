from __future__ import annotations

n = int(input())
parent = [0] + list(map(int, input().split()))
children: list[list[int]] = [[] for _ in range(n + 1)]
for node in range(1, n + 1):
    if parent[node] == 0:
        root = node
    else:
        children[parent[node]].append(node)
depth, size_of = [0] * (n + 1), [1] * (n + 1)
order = [root]
for i in range(n):
    node = order[i]
    for child in children[node]:
        depth[child] = depth[node] + 1
        order.append(child)
for node in reversed(order[1:]):
    size_of[parent[node]] += size_of[node]
print(*depth[1:])
print(*size_of[1:])
