from template_cases.common import numbers, span


def merge_sort(rng):
    a = numbers(rng, rng.randint(1, 12))
    return [len(a), a], [sorted(a)]


def _operations(rng, change):
    """`change` gives a range, what to add to it, and how that is written."""
    a = numbers(rng, n := rng.randint(1, 17), 0, 10**9)
    lines, sums = [[n, 20], a], []
    for _ in range(10):
        (left, right), x, written = change(n, rng.randint(-9, 10**9))
        a = [value + x * (left <= i <= right) for i, value in enumerate(a, 1)]
        left, right = span(rng, n)
        lines += [1, *written, x], [2, left, right]
        sums.append(sum(a[left - 1 : right]))
    return lines, sums


def fenwick(rng):
    return _operations(rng, lambda n, x: ([i := rng.randint(1, n), i], x, [i]))


def ranks(rng):
    a = [value * 10**8 for value in numbers(rng, rng.randint(1, 9), -4, 4)]
    return [len(a), a], [[len({other for other in a if other <= value}) for value in a]]


def segment_tree(rng):
    return _operations(rng, lambda n, x: (ends := span(rng, n), x, ends))


def treap(rng):
    a = numbers(rng, rng.randint(1, 30))
    return [len(a), a], [[sum(other < x for other in a[:i]) for i, x in enumerate(a)]]


def largest_merge_sort(rng):
    yield [10**5, [10**9, *numbers(rng, 10**5 - 2, -(10**9), 10**9), -(10**9)]]


def largest_fenwick(rng):
    n = 10**5
    changes = [[1, i, 10**9] for i in [1, n, *numbers(rng, n // 2 - 2, 1, n)]]
    yield [[n, n], [10**9] * n, *changes, [2, 1, n], *([2, *span(rng, n)] for _ in changes[1:])]
    yield [[1, n], [-(10**9)], *[[1, 1, -(10**9)]] * (n - 1), [2, 1, 1]]


def largest_ranks(rng):
    yield from largest_merge_sort(rng)


def largest_segment_tree(rng):
    n = 10**5
    mixed = [row for _ in range(1000) for row in ([1, *span(rng, n), 10**8], [2, *span(rng, n)])]
    yield [[n, n], [10**8] * n, *[[1, 1, n, 10**8]] * (n - 2002), *mixed, [2, n, n], [2, 1, n]]
    yield [[99, 2], [-(10**8)] * 99, [1, 2, 99, -(10**8)], [2, 1, 98]]


def largest_treap(rng):
    """Each third would make a chain of a tree with no priorities."""
    third = 33333
    yield [10**5, [*range(third), *range(-1, -third - 1, -1), *[10**9] * third, -(10**9)]]
