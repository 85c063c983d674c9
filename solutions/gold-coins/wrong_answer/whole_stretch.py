"""Mistake: paying the whole of the last stretch, though day k falls in the middle of it."""

from __future__ import annotations


def coins(days: int) -> int:
    total, wage, paid_days = 0, 1, 0
    for _ in range(days):
        total += wage
        paid_days += 1
        if paid_days == wage:
            wage, paid_days = wage + 1, 0
    return total + (wage - paid_days) * wage * (paid_days > 0)


if __name__ == "__main__":
    print(coins(int(input())))
