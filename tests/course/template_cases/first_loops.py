from template_cases.common import numbers


def warm_days(rng):
    a, limit = numbers(rng, rng.randint(1, 9)), rng.randint(1, 9)
    marks = "".join("w" if x >= limit else " " for x in a)
    return [len(a), a, limit], [[marks.count("w"), len(marks.split(" ")[-1])]]


def digit_sum(rng):
    number = rng.randint(0, 10 ** rng.randint(0, 9))
    return [number], [sum(map(int, str(number)))]
