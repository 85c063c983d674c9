from template_cases.common import numbers


def warm_days(rng):
    a, limit = numbers(rng, rng.randint(1, 9)), rng.randint(1, 9)
    marks = "".join("w" if x >= limit else " " for x in a)
    return [len(a), a, limit], [[marks.count("w"), len(marks.split(" ")[-1])]]


def digit_sum(rng):
    number = rng.randint(0, 10 ** rng.randint(0, 9))
    return [number], [sum(map(int, str(number)))]


def factor_pairs(rng):
    n = rng.choice([rng.randint(1, 100), rng.randint(1, 10) ** 2])
    pairs = [[a, b] for a in range(1, n + 1) for b in range(a, n + 1) if a * b == n]
    return [n], [*pairs, len({factor for pair in pairs for factor in pair})]


def round_division(rng):
    a, b = rng.randint(-20, 20), rng.randint(1, 6)
    down = max(q for q in range(-20, 21) if q * b <= a)
    up = min(q for q in range(-20, 21) if q * b >= a)
    return [[a, b]], [[down, up, a - down * b]]


def largest_warm_days(rng):
    yield [1000, [10**9] * 1000, -(10**9)]
    yield [1000, numbers(rng, 1000, -(10**9), 10**9), 0]


def largest_digit_sum(rng):
    yield from ([10**9], [10**9 - 1], [0])


def largest_factor_pairs(rng):
    yield from ([10**12], [963761198400], [1])


def largest_round_division(rng):
    yield from ([[-(10**18), 7]], [[10**18, 10**18 - 1]], [[-1, 10**18]])
