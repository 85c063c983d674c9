"""Brute force: try every divisor of every number."""

n, m = map(int, input().split())
primes = [x for x in range(2, m + 1) if all(x % d for d in range(2, x))]
for _ in range(n):
    low, high = map(int, input().split())
    print(sum(low <= p <= high for p in primes) if low >= 1 and high <= m else "Crossing the line")
