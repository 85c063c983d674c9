from template_cases.common import numbers


def quicksort(rng):
    a = numbers(rng, rng.randint(1, 20), -5, 9)
    return [len(a), a], [sorted(a)]


def heapsort(rng):
    return quicksort(rng)


def radix_sort(rng):
    a = numbers(rng, rng.randint(1, 20), 0, 10 ** rng.randint(0, 4))
    return [len(a), a], [sorted(a)]


def largest_quicksort(rng):
    yield [10**5, [10**9] * 10**5]
    yield [10**5, list(range(-(10**9), 10**9, 20000))]
    yield [10**5, numbers(rng, 10**5, -(10**9), 10**9)]


def largest_heapsort(rng):
    yield [10**5, [10**9] * 10**5]
    yield [10**5, list(range(-(10**9), 10**9, 20000))]


def largest_radix_sort(rng):
    yield [10**5, [10**9, 0, *numbers(rng, 10**5 - 2, 0, 10**9)]]
    yield [10**5, [0] * 10**5]
