from template_cases.common import numbers


def count_below(rng):
    a, x = sorted(numbers(rng, rng.randint(1, 9))), rng.randint(0, 11)
    return [[len(a), x], a], [sum(value < x for value in a)]


def cut_ropes(rng):
    a, wanted = numbers(rng, rng.randint(1, 4), 1, 12), rng.randint(1, 9)
    possible = [x for x in range(1, 13) if sum(rope // x for rope in a) >= wanted]
    return [[len(a), wanted], a], [max(possible, default=0)]


def largest_count_below(rng):
    a = [-(10**9), *sorted(numbers(rng, 10**5 - 1, -(10**9), 10**9 - 1))]
    for x in 10**9, -(10**9):
        yield [[10**5, x], a]


def largest_cut_ropes(rng):
    for wanted in 1, 10**9:
        yield [[10**5, wanted], [10**9] * 10**5]
    yield [[1, 10**9], [1]]
