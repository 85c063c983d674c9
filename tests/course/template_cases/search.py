import itertools

from template_cases.common import distances, numbers, some_board, span, subsets, yes


def count_sums(rng):
    a, wanted = numbers(rng, rng.randint(1, 7), 0, 4), rng.randint(0, 9)
    return [[len(a), wanted], a], [sum(sum(part) == wanted for part in subsets(a))]


def combinations(rng):
    k, n = span(rng, 7)
    return [[n, k]], list(itertools.combinations(range(1, n + 1), k))


def is_prime(rng):
    n = rng.choice([rng.randint(0, 60), rng.choice([1, 2, 3, 5, 7]) ** 2])
    return [n], yes(sum(n % d == 0 for d in range(1, n + 1)) == 2)


def flood_fill(rng):
    lines, free, steps = some_board(rng)
    return lines, [len({min(distances(cell, steps)) for cell in free})]


def bfs(rng):
    lines, _, steps = some_board(rng)
    n, m = lines[0]
    return lines, [distances((0, 0), steps).get((n - 1, m - 1), -1)]
