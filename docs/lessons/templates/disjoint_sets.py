def root_of(v: int) -> int:
    if parent[v] != v:
        parent[v] = root_of(parent[v])
    return parent[v]


def join(a: int, b: int) -> None:
    a, b = root_of(a), root_of(b)
    if a != b:
        if members[a] < members[b]:
            a, b = b, a
        parent[b] = a
        members[a] += members[b]


n, m = map(int, input().split())
parent, members = list(range(n + 1)), [1] * (n + 1)
for _ in range(m):
    a, b = map(int, input().split())
    join(a, b)
    print(members[root_of(a)])
