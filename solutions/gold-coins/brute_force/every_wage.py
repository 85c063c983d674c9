"""Brute force: write out the wages, and add up the first k."""

from __future__ import annotations

wages = [wage for wage in range(1, 200) for _ in range(wage)]
print(sum(wages[: int(input())]))
