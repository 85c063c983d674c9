from template_cases.common import numbers


def count_below(rng):
    a, x = sorted(numbers(rng, rng.randint(1, 9))), rng.randint(0, 11)
    return [[len(a), x], a], [sum(value < x for value in a)]


def cut_ropes(rng):
    a, wanted = numbers(rng, rng.randint(1, 4), 1, 12), rng.randint(1, 9)
    possible = [x for x in range(1, 13) if sum(rope // x for rope in a) >= wanted]
    return [[len(a), wanted], a], [max(possible, default=0)]
