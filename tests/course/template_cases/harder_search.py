import itertools

from template_cases.common import distances, numbers, some_board, subsets


def both_ends(rng):
    start = "abcde"[: rng.randint(1, 5)]
    goal = "".join(rng.sample(start, len(start)))
    return [[start, goal]], [sum(a > b for a, b in itertools.combinations(goal, 2))]


def halves(rng):
    a, wanted = numbers(rng, rng.randint(1, 9)), rng.randint(0, 25)
    return [[len(a), wanted], a], [sum(sum(part) == wanted for part in subsets(a))]


def deepening(rng):
    """Of the shortest chains, the template meets the largest first."""
    goal, chains = rng.randint(1, 45), [[1]]
    while not (found := [chain for chain in chains if chain[-1] == goal]):
        chains = [[*chain, chain[-1] + x] for chain in chains for x in chain]
    return [goal], [len(found[0]) - 1, max(found)]


def a_star(rng):
    lines, free, edges = some_board(rng)
    start, goal = rng.choices(free, k=2)
    return [*lines, [*start, *goal]], [distances(start, edges).get(goal, -1)]


def ida_star(rng):
    n = rng.randint(1, 6)
    start = tuple(rng.sample(range(1, n + 1), n))
    ends, reached, steps = list(itertools.combinations(range(n + 1), 2)), {start}, 0
    while tuple(sorted(start)) not in reached:
        reached = {a[:i] + a[i:j][::-1] + a[j:] for a in reached for i, j in ends}
        steps += 1
    return [n, start], [steps]


def largest_both_ends(rng):
    yield [["abcdefgh", "hgfedcba"]]


def largest_halves(rng):
    yield [[40, 20 * 10**16], [10**16] * 40]
    yield [[3, -(10**16)], [-(10**16), 10**16, -(10**16)]]


def largest_deepening(rng):
    yield from ([goal] for goal in (71, 79, 100))


def largest_a_star(rng):
    n = 500
    yield [
        [n, n],
        *["." * n] * (n - 2),
        "." * (n - 1) + "#",
        "." * (n - 2) + "#.",
        [0, 0, n - 1, n - 1],
    ]
    winding = ["." * n, "#" * (n - 1) + ".", "." * n, "." + "#" * (n - 1)] * (n // 4)
    yield [[n, n], *winding, [0, 0, n - 1, 0]]


def largest_ida_star(rng):
    yield [8, [3, 1, 5, 2, 7, 4, 8, 6]]
