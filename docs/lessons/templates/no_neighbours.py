from __future__ import annotations


def extend() -> None:
    if len(order) == n:
        print(*order)
        return
    for x in range(1, n + 1):
        if is_used[x]:
            continue
        # Prune here, as no later choice can mend a broken rule.
        if order and abs(order[-1] - x) == 1:
            continue
        is_used[x] = True
        order.append(x)
        extend()
        order.pop()
        is_used[x] = False


n = int(input())
order: list[int] = []
is_used = [False] * (n + 1)
extend()
