"""Brute force: work out the whole power. Where that is too long, ask Python's own pow."""

a, b, p = map(int, input().split())
remainder = a**b % p if b < 2000 else pow(a, b, p)
print(f"{a}^{b} mod {p}={remainder}")
