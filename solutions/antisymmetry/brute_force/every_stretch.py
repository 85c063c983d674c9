"""Brute force: test every stretch."""

from __future__ import annotations

n, text = int(input()), input()
parts = (text[i:j] for i in range(n) for j in range(i + 1, n + 1))
print(sum(all(a != b for a, b in zip(part, part[::-1])) for part in parts))
