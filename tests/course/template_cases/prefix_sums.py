import itertools

from template_cases.common import numbers, span


def prefix_sums(rng):
    a = numbers(rng, n := rng.randint(1, 9), -(10**8), 10**9)
    asked = [span(rng, n) for _ in range(5)]
    return [[n, 5], a, *asked], [sum(a[left - 1 : right]) for left, right in asked]


def largest_rise(rng):
    a = numbers(rng, rng.randint(2, 6), -9)
    return [len(a), a], [max(y - x for x, y in itertools.combinations(a, 2))]


def differences(rng):
    n = rng.randint(1, 8)
    changes = [[*span(rng, n), rng.randint(-9, 10**9)] for _ in range(6)]
    values = [sum(x for a, b, x in changes if a <= i <= b) for i in range(1, n + 1)]
    return [[n, 6], *changes], [values]


def rectangle_sums(rng):
    n, m = numbers(rng, 2, 1, 5)
    rows = [numbers(rng, m, -9, 10**9) for _ in range(n)]
    (top, bottom), (left, right) = span(rng, n), span(rng, m)
    inside = sum(sum(row[left - 1 : right]) for row in rows[top - 1 : bottom])
    return [[n, m, 1], *rows, [top, left, bottom, right]], [inside]


def rectangle_adds(rng):
    n, m, count = numbers(rng, 3, 1, 5)
    spans = [(span(rng, n), span(rng, m), rng.randint(-9, 9)) for _ in range(count)]
    changes = [[a, c, b, d, x] for (a, b), (c, d), x in spans]
    cells = [
        [
            sum(x for a, c, b, d, x in changes if a <= i <= b and c <= j <= d)
            for j in range(1, m + 1)
        ]
        for i in range(1, n + 1)
    ]
    return [[n, m, count], *changes], cells


def largest_prefix_sums(rng):
    n = 10**5
    yield [[n, n], [10**9] * n, [1, n], *(span(rng, n) for _ in range(n - 1))]
    yield [[n, 1], [-(10**9)] * n, [1, n]]


def largest_largest_rise(rng):
    yield [10**5, [-(10**18), *numbers(rng, 10**5 - 2), 10**18]]
    yield [2, [10**18, -(10**18)]]


def largest_differences(rng):
    n = 10**5
    for x in 10**9, -(10**9):
        yield [[n, n], *[[1, n, x]] * n]


def largest_rectangle_sums(rng):
    spans = [(span(rng, 500), span(rng, 500)) for _ in range(10**5 - 1)]
    asked = [[1, 1, 500, 500], *([a, c, b, d] for (a, b), (c, d) in spans)]
    yield [[500, 500, 10**5], *[[10**9] * 500] * 500, *asked]
    yield [[500, 500, 1], *[[-(10**9)] * 500] * 500, asked[0]]


def largest_rectangle_adds(rng):
    yield [[500, 500, 10**5], *[[1, 1, 500, 500, 10**9]] * 10**5]
    yield [[1, 1, 10**5], *[[1, 1, 1, 1, -(10**9)]] * 10**5]
