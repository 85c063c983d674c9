import itertools
import math

from template_cases.common import letters, numbers


def marks(rng):
    a = rng.choices([0, 1, 2, 500, 1000], k=rng.randint(1, 9))
    return [len(a), a], [[value, a.count(value)] for value in sorted(set(a))]


def peaks(rng):
    n, m = numbers(rng, 2, 1, 5)
    rows = [numbers(rng, m) for _ in range(n)]
    cells = {(i, j): rows[i][j] for i in range(n) for j in range(m)}
    tops = [a for a in cells if all(cells[b] <= cells[a] for b in cells if math.dist(a, b) < 2)]
    return [[n, m], *rows], [len(tops)]


def spiral(rng):
    def wound(n, m, first):
        if not n or not m:
            return [[] for _ in range(n)]
        rest = wound(m, n - 1, first + m)
        return [list(range(first, first + m)), *map(list, zip(*rest[::-1], strict=True))]

    n, m = numbers(rng, 2, 1, 6)
    return [[n, m]], wound(n, m, 1)


def sort_records(rng):
    pupils = [(letters(rng, 2), rng.randint(8, 11)) for _ in range(rng.randint(1, 40))]
    names = [name for age in (11, 10, 9, 8) for name, own in sorted(pupils) if own == age]
    return [len(pupils), *pupils], names


def bubble_sort(rng):
    a = numbers(rng, rng.randint(1, 9), -4, 4)
    return [len(a), a], [sorted(a), sum(x > y for x, y in itertools.combinations(a, 2))]


def selection_sort(rng):
    a = numbers(rng, rng.randint(1, 9), -4, 4)
    return [len(a), a], [sorted(a)]


insertion_sort = selection_sort


def largest_marks(rng):
    yield [10**6, [1000] * 10**6]
    yield [1001, list(range(1001))]


def largest_peaks(rng):
    yield [[500, 500], *(rng.choices([-(10**9), 0, 10**9], k=500) for _ in range(500))]


def largest_spiral(rng):
    yield from ([[500, 500]], [[1, 500]], [[500, 1]])


def largest_bubble_sort(rng):
    yield [2000, [10**9, *sorted(numbers(rng, 1998, -(10**9), 10**9), reverse=True), -(10**9)]]


largest_selection_sort = largest_insertion_sort = largest_bubble_sort


def largest_sort_records(rng):
    yield [10**5, *([letters(rng, 20), rng.choice([0, 12, 10**9])] for _ in range(10**5))]
