MODULUS = 10**9 + 7


def apply_tag(node: int, length: int, times: int, plus: int) -> None:
    total[node] = (total[node] * times + plus * length) % MODULUS
    mul[node] = mul[node] * times % MODULUS
    add[node] = (add[node] * times + plus) % MODULUS


def pushup(node: int) -> None:
    total[node] = (total[2 * node] + total[2 * node + 1]) % MODULUS


def pushdown(node: int, low: int, middle: int, high: int) -> None:
    apply_tag(2 * node, middle - low + 1, mul[node], add[node])
    apply_tag(2 * node + 1, high - middle, mul[node], add[node])
    mul[node], add[node] = 1, 0


def build(node: int, low: int, high: int) -> None:
    if low == high:
        total[node] = a[low]
        return
    middle = (low + high) // 2
    build(2 * node, low, middle)
    build(2 * node + 1, middle + 1, high)
    pushup(node)


def visit_range(
    node: int, low: int, high: int, left: int, right: int, times: int, plus: int
) -> int:
    if right < low or high < left:
        return 0
    if left <= low and high <= right:
        apply_tag(node, high - low + 1, times, plus)
        return total[node]
    middle = (low + high) // 2
    pushdown(node, low, middle, high)
    inside = visit_range(2 * node, low, middle, left, right, times, plus)
    inside += visit_range(2 * node + 1, middle + 1, high, left, right, times, plus)
    pushup(node)
    return inside % MODULUS


n, operations = map(int, input().split())
a = [0, *map(int, input().split())]
total, mul, add = [0] * (4 * n), [1] * (4 * n), [0] * (4 * n)
build(1, 1, n)
for _ in range(operations):
    kind, left, right, *rest = map(int, input().split())
    times = rest[0] if kind == 1 else 1
    plus = rest[0] if kind == 2 else 0
    answer = visit_range(1, 1, n, left, right, times, plus)
    if kind == 3:
        print(answer)
