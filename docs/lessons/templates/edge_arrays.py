def add_edge(a: int, b: int, w: int) -> None:
    target.append(b)
    weight.append(w)
    next_edge.append(head[a])
    head[a] = len(target) - 1


n, m = map(int, input().split())
head = [0] * (n + 1)
target, weight, next_edge = [0], [0], [0]
for _ in range(m):
    a, b, w = map(int, input().split())
    add_edge(a, b, w)
for v in range(1, n + 1):
    e = head[v]
    while e != 0:
        print(v, target[e], weight[e])
        e = next_edge[e]
