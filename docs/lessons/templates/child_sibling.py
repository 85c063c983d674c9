n = int(input())
parent = [0, 0, *map(int, input().split())]
first_child, next_sibling = [0] * (n + 1), [0] * (n + 1)
# Each child goes to the front of its list, so the last must go in first.
for v in range(n, 1, -1):
    next_sibling[v] = first_child[parent[v]]
    first_child[parent[v]] = v
order, waiting = [], [1]
while waiting:
    v = waiting.pop()
    order.append(v)
    if next_sibling[v] != 0:
        waiting.append(next_sibling[v])
    if first_child[v] != 0:
        waiting.append(first_child[v])
print(*order)
