"""A second way: recurse towards the goal, with the horse's moves written out."""

from functools import lru_cache

n, m, x, y = map(int, input().split())
leaps = [(0, 0), (1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]
barred = {(x + a, y + b) for a, b in leaps}


@lru_cache(maxsize=None)
def onwards(i: int, j: int) -> int:
    if i > n or j > m or (i, j) in barred:
        return 0
    return 1 if (i, j) == (n, m) else onwards(i + 1, j) + onwards(i, j + 1)


print(onwards(0, 0))
