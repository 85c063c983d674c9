def common_ancestor(a: int, b: int) -> int:
    if depth[a] < depth[b]:
        a, b = b, a
    for k in reversed(range(len(up))):
        if depth[a] - (1 << k) >= depth[b]:
            a = up[k][a]
    if a == b:
        return a
    for k in reversed(range(len(up))):
        if up[k][a] != up[k][b]:
            a, b = up[k][a], up[k][b]
    return up[0][a]


n, questions = map(int, input().split())
up = [[0, 0, *map(int, input().split())]]
depth = [0] * (n + 1)
for v in range(2, n + 1):
    depth[v] = depth[up[0][v]] + 1
for _ in range(n.bit_length()):
    up.append([up[-1][half] for half in up[-1]])
for _ in range(questions):
    a, b = map(int, input().split())
    print(common_ancestor(a, b))
