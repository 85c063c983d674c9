def raise_by(node: int, length: int, x: int) -> None:
    total[node] += x * length
    owed[node] += x


def pushup(node: int) -> None:
    total[node] = total[2 * node] + total[2 * node + 1]


def pushdown(node: int, low: int, middle: int, high: int) -> None:
    if owed[node] == 0:
        return
    raise_by(2 * node, middle - low + 1, owed[node])
    raise_by(2 * node + 1, high - middle, owed[node])
    owed[node] = 0


def visit_range(node: int, low: int, high: int, left: int, right: int, x: int = 0) -> int:
    if right < low or high < left:
        return 0
    if left <= low and high <= right:
        raise_by(node, high - low + 1, x)
        return total[node]
    middle = (low + high) // 2
    pushdown(node, low, middle, high)
    inside = visit_range(2 * node, low, middle, left, right, x)
    inside += visit_range(2 * node + 1, middle + 1, high, left, right, x)
    pushup(node)
    return inside


n, operations = map(int, input().split())
total, owed = [0] * (4 * n), [0] * (4 * n)
for i, value in enumerate(map(int, input().split()), 1):
    visit_range(1, 1, n, i, i, value)
for _ in range(operations):
    kind, *numbers = map(int, input().split())
    answer = visit_range(1, 1, n, *numbers)
    if kind == 2:
        print(answer)
