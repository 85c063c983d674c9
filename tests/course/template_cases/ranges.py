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
