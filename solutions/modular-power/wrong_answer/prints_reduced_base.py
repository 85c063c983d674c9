"""Mistake: prints a after reducing it."""

a, b, p = map(int, input().split())
a %= p
print(f"{a}^{b} mod {p}={pow(a, b, p)}")
