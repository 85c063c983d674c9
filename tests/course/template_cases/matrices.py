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
    """Many unknowns are 0, which must not be printed as -0.00."""
    n = rng.randint(1, 4)
    x, rows = numbers(rng, n, -2, 2), [numbers(rng, n, -2, 2) for _ in range(n)]
    determinant = sum(
        (-1) ** sum(a > b for a, b in itertools.combinations(order, 2))
        * math.prod(rows[i][j] for i, j in enumerate(order))
        for order in itertools.permutations(range(n))
    )
    given = [n, *([*row, sum(a * b for a, b in zip(row, x, strict=True))] for row in rows)]
    return given, [f"{value}.00" for value in x] if determinant else ["no single solution"]


def matrix_and_vector(rng):
    """The product is also a sum of multiples of the columns."""
    n, m = numbers(rng, 2, 1, 4)
    columns, x, total = [numbers(rng, n, -9, 9) for _ in range(m)], numbers(rng, m, -9, 9), [0] * n
    for times, column in zip(x, columns, strict=True):
        total = [old + times * value for old, value in zip(total, column, strict=True)]
    return [[n, m], *zip(*columns, strict=True), x], [total, *columns]


def largest_matrix_and_vector(rng):
    n = 500
    yield [[n, n], *([(-1) ** i * 10**8] * n for i in range(n)), [10**8] * n]


def largest_matrix_power(rng):
    n = 30
    yield [[n, 10**18], *(numbers(rng, n, 10**9 - 9, 10**9) for _ in range(n))]


def largest_gauss(rng):
    """In the second, the last equation follows from the first two."""
    n = 100
    yield [n, *(numbers(rng, n + 1, -(10**4), 10**4) for _ in range(n))]
    rows = [numbers(rng, n + 1, -5000, 5000) for _ in range(n - 1)]
    yield [n, *rows, [a + b for a, b in zip(rows[0], rows[1], strict=True)]]
