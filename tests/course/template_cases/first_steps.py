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
