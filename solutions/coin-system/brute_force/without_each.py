"""A second way: for each value, search the amounts that the others can pay."""

from __future__ import annotations


def can_pay(goal: int, coins: list[int]) -> bool:
    seen, pending = {0}, [0]
    while pending:
        amount = pending.pop()
        fresh = {amount + coin for coin in coins if amount + coin <= goal} - seen
        seen |= fresh
        pending += fresh
    return goal in seen


for _ in range(int(input())):
    input()
    values = list(map(int, input().split()))
    print(sum(not can_pay(v, [other for other in values if other != v]) for v in values))
