"""Every base on each side, every letter, zeros at the end, and thirty digits."""

import re
from random import Random

from input_rules import (
    Inputs,
    Reader,
    Steady,
    column,
    fault_in,
    require,
)

MOST = 10**9


def written(n: int, value: int, m: int) -> str:
    number = "".join(f"{value // n**place % n:X}" for place in range(30, -1, -1))
    return column([n, number.lstrip("0"), m])


def inputs() -> Inputs:
    rng = Steady(1)
    yield "one", written(2, 1, 16)
    yield "longest-given", written(2, MOST, 10)
    yield "longest-answer", written(10, MOST, 2)
    yield "letters", written(16, 0xABCDEF, 16)
    yield "ten", written(10, 10, 11)
    yield "exact-power", written(7, 3**18, 3)
    for n in range(2, 17):
        yield f"from-{n}", written(n, rng.randint(MOST // 2, MOST), 18 - n)


def illegal_inputs() -> Inputs:
    yield "no-such-digit", "2\n12\n10\n"
    yield "too-large", written(10, MOST + 1, 2)


def random_input(rng: Random) -> str:
    return written(rng.randint(2, 16), rng.randint(1, 1000), rng.randint(2, 16))


def read(reader: Reader) -> None:
    (base,) = reader.row(1, 2, 16)
    number = reader.line()
    is_number = re.fullmatch(f"(?!0)[{'0123456789ABCDEF'[:base]}]{{1,30}}", number)
    require(
        is_number and int(number, base) <= MOST,
        "expected a number in base {base} whose value is from 1 to {most}",
        base=base,
        most=MOST,
    )
    reader.row(1, 2, 16)


def validate(text: str) -> str | None:
    return fault_in(text, read)
