"""The plain way: test every divisor of b1."""

from math import gcd, isqrt

for _ in range(int(input())):
    a0, a1, b0, b1 = map(int, input().split())
    divisors = {x for d in range(1, isqrt(b1) + 1) if b1 % d == 0 for x in (d, b1 // d)}
    print(sum(gcd(x, a0) == a1 and x * b0 // gcd(x, b0) == b1 for x in divisors))
