from template_cases.common import numbers


def total(rng):
    a = numbers(rng, rng.randint(1, 9), -(10**9), 2 * 10**9)
    return [len(a), a], [sum(a)]


def add_files(rng):
    a = numbers(rng, 2, 0, 10**12)
    return [a], [sum(a)]


def largest_total(rng):
    for value in (10**9, -(10**9)):
        yield [10**5, [value] * 10**5]


def largest_add_files(rng):
    for value in (10**18, -(10**18)):
        yield [[value, value]]
