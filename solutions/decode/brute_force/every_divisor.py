"""Brute force: try every divisor of n."""

from __future__ import annotations

import math

for _ in range(int(input())):
    n, d, e = map(int, input().split())
    pairs = [(p, n // p) for p in range(1, math.isqrt(n) + 1) if n % p == 0]
    print(*next(((p, q) for p, q in pairs if (p - 1) * (q - 1) + 1 == e * d), ["NO"]))
