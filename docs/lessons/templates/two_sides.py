def root_of(x: int) -> int:
    while parent[x] != x:
        parent[x] = parent[parent[x]]
        x = parent[x]
    return x


n, m = map(int, input().split())
# Item x + n stands for the opposite of x.
parent = list(range(2 * n + 1))
for _ in range(m):
    a, b = map(int, input().split())
    is_possible = root_of(a) != root_of(b)
    if is_possible:
        parent[root_of(a)] = root_of(b + n)
        parent[root_of(a + n)] = root_of(b)
    print("yes" if is_possible else "no")
