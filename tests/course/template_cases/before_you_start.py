from template_cases.common import numbers


def total(rng):
    a = numbers(rng, rng.randint(1, 9), -(10**9), 2 * 10**9)
    return [len(a), a], [sum(a)]


def add_files(rng):
    a = numbers(rng, 2, 0, 10**12)
    return [a], [sum(a)]
