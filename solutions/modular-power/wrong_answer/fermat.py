"""Mistake: reduces b modulo p-1, which needs a prime p that does not divide a."""

a, b, p = map(int, input().split())
print(f"{a}^{b} mod {p}={pow(a, b % (p - 1), p)}")
