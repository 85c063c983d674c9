"""A second way: step up to 1000. Beyond that, F(i + j) = F(i) F(j + 1) + F(i - 1) F(j)."""

from functools import lru_cache


@lru_cache(maxsize=None)
def term(n: int) -> int:
    if n > 1000:
        i, j = n // 2, n - n // 2
        return (term(i) * term(j + 1) + term(i - 1) * term(j)) % (10**9 + 7)
    a, b = 0, 1
    for _ in range(n):
        a, b = b, a + b
    return a % (10**9 + 7)


print(term(int(input())))
