import datetime
import re

from template_cases.common import (
    letters,
)


def shift_letters(rng):
    word, shift, ring = letters(rng, 6, "amyz"), rng.randint(0, 9), "abcdefghijklmnopqrstuvwxyz" * 2
    return [f"{word}-{shift}"], ["".join(ring[ring.index(c) + shift] for c in word) + f":{shift}"]


def find_all(rng):
    wanted, line = letters(rng, 2), letters(rng, 15, "aAb ")
    return [wanted, line], [found.start() for found in re.finditer(f"(?i)(?={wanted})", line)]


def next_day(rng):
    start = datetime.date(rng.choice([1899, 1999, 2023]), rng.randint(1, 12), rng.randint(1, 28))
    steps = rng.randint(0, 800)
    return [f"{start:%Y%m%d} {steps}"], [f"{start + datetime.timedelta(steps):%Y%m%d}"]


def to_base(rng):
    value, (base, form) = rng.randint(0, 3) ** rng.randint(1, 18), rng.choice([(2, "b"), (16, "X")])
    return [[value, base]], [[format(value, form), value]]


def lamp_bits(rng):
    places = [0, 1, 2, 31, 32, 59]
    lit = set(rng.sample(places, rng.randint(0, 6)))
    start = sum(2**k for k in lit)
    actions = [[rng.choice(["on", "off", "flip"]), rng.choice(places)] for _ in range(6)]
    for action, k in actions:
        if action == "on" or (action == "flip" and k not in lit):
            lit.add(k)
        else:
            lit.discard(k)
    return [[start, 6], *actions], [[sum(2**k for k in lit), len(lit)]]


def largest_shift_letters(rng):
    yield ["z" * (10**5 - 2) + "-9"]


def largest_find_all(rng):
    yield ["a" * 100, "A" * 10**5]
    yield ["a" * 99 + "b", " " + "a" * (10**5 - 1)]


def largest_next_day(rng):
    yield from ([[99991231, 10**6]], [[10000101, 0]])


def largest_to_base(rng):
    yield from ([[10**9, 2]], [[10**9, 16]], [[0, 7]])


def largest_lamp_bits(rng):
    actions = [[rng.choice(["on", "off", "flip"]), rng.randint(0, 59)] for _ in range(10**5)]
    yield [[2**60 - 1, 10**5], *actions]
    yield [[0, 60], *(["flip", k] for k in range(60))]
