import re

from template_cases.common import numbers, yes


def counting_out(rng):
    n, k = numbers(rng, 2)
    ring, at, order = list(range(1, n + 1)), 0, []
    while ring:
        order.append(ring.pop(at := (at + k - 1) % len(ring)))
    return [[n, k]], order


def linked_list(rng):
    n = rng.randint(2, 7)
    line, moves = list(range(1, n + 1)), [rng.sample(range(1, n + 1), 2) for _ in range(5)]
    for x, place in moves:
        line.remove(x)
        line.insert(line.index(place) + 1, x)
    return [[n, 5], *moves], [line]


def brackets(rng):
    text = ""
    for _ in range(rng.randint(1, 4)):
        at = rng.randint(0, len(text))
        text = text[:at] + rng.choice(["()", "[]"] * 6 + ["(]", ")(", "[", "]"]) + text[at:]
    rest = text
    for _ in text:
        rest = re.sub(r"\(\)|\[]", "", rest)
    return [text], yes(not rest)


def smallest_first(rng):
    a, held, out = [max(value, 0) for value in numbers(rng, 12, -4)], [], []
    for value in a:
        held = sorted([*held, value]) if value else held
        out += [held.pop(0)] if held and not value else []
    return [len(a), a], out


def largest_counting_out(rng):
    yield from ([[1000, 1000]], [[1000, 1]])


def largest_linked_list(rng):
    n = 10**5
    yield [[n, n], [1, n], [n, 1], *(rng.sample(range(1, n + 1), 2) for _ in range(n - 2))]


def largest_brackets(rng):
    yield from (["([" * 250000 + "])" * 250000], ["(" * 10**6], [")" * 10**6])


def largest_smallest_first(rng):
    yield [10**5, [*range(10**9, 10**9 - 50000, -1), *[0] * 50000]]
