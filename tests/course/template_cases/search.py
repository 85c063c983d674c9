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


def largest_count_sums(rng):
    for value in 10**8, -(10**8):
        yield [[20, 20 * value], [value] * 20]


def largest_combinations(rng):
    yield from ([[20, 10]], [[20, 20]])


def largest_is_prime(rng):
    yield from ([10**12], [999999999989], [999983**2])


def largest_flood_fill(rng):
    yield [[1000, 1000], *["." * 1000] * 1000]


def largest_bfs(rng):
    """One corridor winds through the whole board."""
    bends = ["." * 1000, "#" * 999 + ".", "." * 1000, "." + "#" * 999]
    yield [[1000, 1000], *(bends * 250)[:-1], "." * 1000]
