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
