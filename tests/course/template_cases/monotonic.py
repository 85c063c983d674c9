from template_cases.common import numbers, span


def nearest_lower(rng):
    a = numbers(rng, rng.randint(1, 9), 1, 5)
    lower = [[j + 1 for j in range(i) if a[j] < x] for i, x in enumerate(a)]
    return [len(a), a], [[max(one, default=0) for one in lower]]


def window_maximum(rng):
    width, n = span(rng, 10)
    a = numbers(rng, n)
    return [[n, width], a], [max(a[i : i + width]) for i in range(n - width + 1)]


def sparse_table(rng):
    n = rng.randint(1, 17)
    a, asked = numbers(rng, n, 1, 99), [[1, n], *(span(rng, n) for _ in range(4))]
    return [[n, 5], a, *asked], [max(a[left - 1 : right]) for left, right in asked]
