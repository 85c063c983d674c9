"""Brute force: try each check character in turn."""

from __future__ import annotations

code = input()
total = sum(int(code[place]) * (i + 1) for i, place in enumerate([0, 2, 3, 4, 6, 7, 8, 9, 10]))
for value in range(11):
    character = "X" if value == 10 else str(value)
    if (total - value) % 11 == 0:
        print("Right" if code[-1] == character else code[:-1] + character)
