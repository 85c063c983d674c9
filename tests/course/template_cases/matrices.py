import itertools
import math

from template_cases.common import numbers


def matrix_power(rng):
    n, exponent = rng.randint(1, 3), rng.randint(0, 5)
    rows, sums = [numbers(rng, n, 0, 10**9) for _ in range(n)], [[0] * n for _ in range(n)]
    for walk in itertools.product(range(n), repeat=exponent + 1):
        sums[walk[0]][walk[-1]] += math.prod(rows[a][b] for a, b in itertools.pairwise(walk))
    return [[n, exponent], *rows], [[one % (10**9 + 7) for one in row] for row in sums]


def gauss(rng):
    n = rng.randint(1, 4)
    x, rows = numbers(rng, n), [numbers(rng, n, -2, 2) for _ in range(n)]
    determinant = sum(
        (-1) ** sum(a > b for a, b in itertools.combinations(order, 2))
        * math.prod(rows[i][j] for i, j in enumerate(order))
        for order in itertools.permutations(range(n))
    )
    given = [n, *([*row, sum(a * b for a, b in zip(row, x, strict=True))] for row in rows)]
    return given, [f"{value}.00" for value in x] if determinant else ["no single solution"]
