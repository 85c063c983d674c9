"""Ranges that end on such a date or a day short of it, the leap day, and days that do not exist."""

from datetime import date, timedelta
from random import Random

from input_rules import (
    Inputs,
    LargeInputs,
    Reader,
    column,
    fault_in,
    outside_tier,
    require,
)


def is_real(number: int) -> bool:
    try:
        return bool(date.fromisoformat(str(number)))
    except ValueError:
        return False


def inputs() -> Inputs:
    for day in (10000101, 10011001, 20111102, 20111103, 92200229, 13211231, 99991231):
        yield f"day-{day}", column([day, day])
    yield "full-both-ends", column([20011002, 20100102])
    yield "full-just-inside", column([20011003, 20100101])
    yield "full-short-months", column([13100101, 13901231])
    yield "full-february", column([13200101, 13201231])
    yield "full-leap-day", column([92200228, 92200301])
    yield "full-day-zero", column([10000101, 10101231])


def large_inputs() -> LargeInputs:
    yield "full-everything", lambda: column([10000101, 99991231])
    yield "full-middle", lambda: column([21211213, 82900927])


def illegal_inputs() -> Inputs:
    yield "no-leap-year", column([19000229, 20000101])
    yield "backwards", column([20000102, 20000101])


def random_input(rng: Random) -> str:
    year = rng.randint(1, 9) * 1000 + rng.randint(0, 3) * 100 + rng.randint(0, 99)
    first = date(year, 1, 1) + timedelta(rng.randint(0, 364))
    return column(f"{day:%Y%m%d}" for day in (first, first + timedelta(rng.randint(0, 4000))))


def read(reader: Reader) -> None:
    earliest = 10000101
    for _ in range(2):
        (earliest,) = reader.row(1, earliest, 99991231)
        require(is_real(earliest), "there is no such date")


def validate_subtask(text: str, name: str) -> str | None:
    return outside_tier(name == "full" or len(set(text.split())) == 1, name)


def validate(text: str) -> str | None:
    return fault_in(text, read)
