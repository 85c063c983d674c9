"""Mistake: returns a as it is for b = 1."""

a, b, p = map(int, input().split())
print(f"{a}^{b} mod {p}={a if b == 1 else pow(a, b, p)}")
