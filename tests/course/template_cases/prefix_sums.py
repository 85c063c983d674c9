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
