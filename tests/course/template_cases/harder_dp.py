import itertools
import math

from template_cases.common import numbers, subsets


def assign_jobs(rng):
    n = rng.randint(1, 5)
    rows = [numbers(rng, n, 0, 10**9) for _ in range(n)]
    costs = (sum(rows[i][p[i]] for i in range(n)) for p in itertools.permutations(range(n)))
    return [n, *rows], [min(costs)]


def kings(rng):
    rows, columns = rng.randint(1, 3), rng.randint(1, 4)
    boards = subsets(list(itertools.product(range(rows), range(columns))))
    calm = [all(math.dist(*two) >= 2 for two in itertools.combinations(b, 2)) for b in boards]
    return [[rows, columns]], [sum(calm)]


def largest_assign_jobs(rng):
    yield [18, *([10**9, *numbers(rng, 17, 9 * 10**8, 10**9)] for _ in range(18))]


def largest_kings(rng):
    yield [[50, 12]]
