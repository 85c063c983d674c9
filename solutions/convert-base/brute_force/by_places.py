"""Brute force: divide by the worth of each place."""

from __future__ import annotations

n, number, m = int(input()), input(), int(input())
print("".join(f"{int(number, n) // m**place % m:X}" for place in range(30, -1, -1)).lstrip("0"))
