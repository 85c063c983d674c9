"""Mistake: never buying both accessories together."""

from __future__ import annotations


def bundles_of(main: int, items: list[list[int]]) -> list[tuple[int, int]]:
    """The cost in tens, and the worth."""
    price, importance, _ = items[main - 1]
    bundles = [(price // 10, price * importance)]
    for price, importance, owner in items:
        if owner == main:
            bundles += [
                (cost + price // 10, worth + price * importance) for cost, worth in bundles[:1]
            ]
    return bundles


def largest_worth(money: int, items: list[list[int]]) -> int:
    best = [0] * (money // 10 + 1)
    for main, (_, _, owner) in enumerate(items, 1):
        if owner == 0:
            before = best[:]
            for cost, worth in bundles_of(main, items):
                for tens in range(cost, len(best)):
                    best[tens] = max(best[tens], before[tens - cost] + worth)
    return best[-1]


if __name__ == "__main__":
    money, m = map(int, input().split())
    print(largest_worth(money, [list(map(int, input().split())) for _ in range(m)]))
