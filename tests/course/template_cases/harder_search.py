import itertools

from template_cases.common import numbers, subsets


def both_ends(rng):
    start = "abcde"[: rng.randint(1, 5)]
    goal = "".join(rng.sample(start, len(start)))
    return [[start, goal]], [sum(a > b for a, b in itertools.combinations(goal, 2))]


def halves(rng):
    a, wanted = numbers(rng, rng.randint(1, 9)), rng.randint(0, 25)
    return [[len(a), wanted], a], [sum(sum(part) == wanted for part in subsets(a))]
