from template_cases.common import numbers


def pair_gaps(rng):
    values = numbers(rng, rng.randint(1, 8), 0, rng.choice([1, 2, 10**9]))
    return [len(values), values], [sum(a - b for a in values for b in values if a > b)]


def largest_pair_gaps(rng):
    yield [2000, [0, 10**9] * 1000]
    yield [2 * 10**5, [0, 1] * 10**5]
