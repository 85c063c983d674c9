"""Mistake: stopping one day early."""

from __future__ import annotations


def coins(days: int) -> int:
    total, wage, paid_days = 0, 1, 0
    for _ in range(1, days):
        total += wage
        paid_days += 1
        if paid_days == wage:
            wage, paid_days = wage + 1, 0
    return total


if __name__ == "__main__":
    print(coins(int(input())))
