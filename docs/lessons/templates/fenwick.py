def add(i: int, x: int) -> None:
    while i <= n:
        tree[i] += x
        i += i & -i


def sum_up_to(i: int) -> int:
    total = 0
    while i > 0:
        total += tree[i]
        i -= i & -i
    return total


n, operations = map(int, input().split())
tree = [0] * (n + 1)
for i, value in enumerate(map(int, input().split()), 1):
    add(i, value)
for _ in range(operations):
    kind, a, b = map(int, input().split())
    if kind == 1:
        add(a, b)
    else:
        print(sum_up_to(b) - sum_up_to(a - 1))
