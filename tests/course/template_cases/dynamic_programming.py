import itertools

from template_cases.common import numbers, subsets


def best_path(rng):
    def best(i, j):
        return rows[i][j] + max(best(i + 1, j), best(i, j + 1)) if i < n and j < m else 0

    n, m = numbers(rng, 2, 1, 5)
    rows = [numbers(rng, m, 0) for _ in range(n)]
    return [[n, m], *rows], [best(0, 0)]


def remembered(rng):
    a = numbers(rng, rng.randint(1, 9))
    trips = [[i] for i in range(len(a))]
    for trip in trips:
        trips += [[*trip, j] for j, x in enumerate(a) if abs(j - trip[-1]) <= 2 and x < a[trip[-1]]]
    return [len(a), a], [[max(len(one) for one in trips if one[0] == i) for i in range(len(a))]]


def zero_one_knapsack(rng):
    items, room = [numbers(rng, 2) for _ in range(rng.randint(1, 6))], rng.randint(0, 20)
    fitting = [part for part in subsets(items) if sum(weight for weight, _ in part) <= room]
    return [[len(items), room], *items], [max(sum(v for _, v in part) for part in fitting)]


def fewest_coins(rng):
    coins, amount = numbers(rng, rng.randint(1, 3), 2), rng.randint(0, 16)
    piles = (p for k in range(9) for p in itertools.combinations_with_replacement(coins, k))
    return [[len(coins), amount], coins], [next((len(p) for p in piles if sum(p) == amount), -1)]


def largest_best_path(rng):
    yield [
        [1000, 1000],
        *([10**9] * 1000 if i % 99 == 0 else numbers(rng, 1000, 0) for i in range(1000)),
    ]


def largest_remembered(rng):
    yield [1000, [10**9 - i for i in range(1000)]]
    yield [1000, [-(10**9), *numbers(rng, 999, -(10**9), 10**9)]]


def largest_zero_one_knapsack(rng):
    weights = [*numbers(rng, 20, 1, 5000), *numbers(rng, 78, 90000, 10**5), 1, 10**5]
    yield [[100, 10**5], *([weight, 10**9] for weight in weights)]


def largest_fewest_coins(rng):
    yield [[100, 10**5], [*numbers(rng, 10, 2, 999), *numbers(rng, 89, 90000, 99999), 1]]
    yield [[2, 10**5 - 1], [2, 10**5]]
    yield [[1, 10**5], [1]]
