"""Brute force: compare each string with all before it."""

from __future__ import annotations

strings = [input() for _ in range(int(input()))]
print(sum(all(other != text for other in strings[:i]) for i, text in enumerate(strings)))
