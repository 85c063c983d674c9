"""Brute force: try each length in turn. O(L^2)."""

length, text = int(input()), input().strip()
print(next(p for p in range(1, length + 1) if text[p:] == text[: length - p]))
