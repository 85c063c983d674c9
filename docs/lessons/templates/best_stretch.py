from typing import NamedTuple


class Node(NamedTuple):
    total: int
    prefix: int
    suffix: int
    best: int


def joined(left: Node, right: Node) -> Node:
    return Node(
        left.total + right.total,
        max(left.prefix, left.total + right.prefix),
        max(right.suffix, left.suffix + right.total),
        max(left.best, right.best, left.suffix + right.prefix),
    )


def pushup(node: int) -> None:
    tree[node] = joined(tree[2 * node], tree[2 * node + 1])


def build(node: int, low: int, high: int) -> None:
    if low == high:
        tree[node] = Node(a[low], a[low], a[low], a[low])
        return
    middle = (low + high) // 2
    build(2 * node, low, middle)
    build(2 * node + 1, middle + 1, high)
    pushup(node)


def update(node: int, low: int, high: int, i: int, x: int) -> None:
    if low == high:
        tree[node] = Node(x, x, x, x)
        return
    middle = (low + high) // 2
    if i <= middle:
        update(2 * node, low, middle, i, x)
    else:
        update(2 * node + 1, middle + 1, high, i, x)
    pushup(node)


def query(node: int, low: int, high: int, left: int, right: int) -> Node:
    if left <= low and high <= right:
        return tree[node]
    middle = (low + high) // 2
    if right <= middle:
        return query(2 * node, low, middle, left, right)
    if left > middle:
        return query(2 * node + 1, middle + 1, high, left, right)
    return joined(
        query(2 * node, low, middle, left, right),
        query(2 * node + 1, middle + 1, high, left, right),
    )


n, operations = map(int, input().split())
a = [0, *map(int, input().split())]
tree = [Node(0, 0, 0, 0)] * (4 * n)
build(1, 1, n)
for _ in range(operations):
    kind, first, second = map(int, input().split())
    if kind == 1:
        update(1, 1, n, first, second)
    else:
        print(query(1, 1, n, first, second).best)
