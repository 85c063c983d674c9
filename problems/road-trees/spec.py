"""Ranges that touch, nest and repeat, and the trees at both ends of the road."""

from random import Random

from input_rules import (
    Inputs,
    Picture,
    Reader,
    Steady,
    fault_in,
    integers,
    lines_of,
    require,
    rows_of,
)

LONGEST, MOST = 10_000, 100


def written(length: int, ranges: list[list[int]]) -> str:
    return lines_of([length, len(ranges)], *ranges)


def drawn(rng: Random, length: int, m: int, widest: int) -> str:
    starts = integers(rng, m, 0, length)
    return written(length, [[u, min(u + rng.randint(0, widest), length)] for u in starts])


def inputs() -> Inputs:
    rng = Steady(1)
    yield "apart-all", written(1, [[0, 1]])
    yield "apart-first", written(1, [[0, 0]])
    yield "apart-last", written(LONGEST, [[LONGEST, LONGEST]])
    yield "apart-neighbours", written(9, [[4, 6], [1, 3], [8, 8]])
    yield "apart-many", written(LONGEST, [[100 * i, 100 * i + i] for i in range(MOST)])
    yield "full-touching", written(12, [[2, 5], [5, 8], [8, 8], [8, 10]])
    yield "full-nested", written(20, [[1, 18], [3, 4], [6, 7], [15, 19]])
    yield "full-bridged", written(30, [[1, 4], [20, 25], [10, 12], [3, 21], [1, 2]])
    yield "full-repeated", written(LONGEST, [[0, LONGEST]] * MOST)
    yield "full-crowded", drawn(rng, 150, MOST, 2)
    yield "full-random", drawn(rng, LONGEST, MOST, 300)


def illegal_inputs() -> Inputs:
    yield "backwards", written(5, [[3, 2]])
    yield "past-the-end", written(5, [[3, 6]])
    yield "no-ranges", written(5, [])


def random_input(rng: Random) -> str:
    return drawn(rng, rng.randint(1, 20), rng.randint(1, 5), 8)


def read(reader: Reader) -> None:
    length, m = reader.row(2, 1, LONGEST)
    require(m <= MOST, "m must be at most {most}", most=MOST)
    for _ in range(m):
        u, v = reader.row(2, 0, length)
        require(u <= v, "u must be at most v")


def validate_subtask(text: str, name: str) -> str | None:
    ranges = [map(int, line.split()) for line in text.splitlines()[1:]]
    cleared = [position for u, v in ranges for position in range(u, v + 1)]
    return "ranges overlap" if name == "apart" and len(set(cleared)) < len(cleared) else None


def validate(text: str) -> str | None:
    return fault_in(text, read)


def picture(text: str) -> Picture:
    (length, _), *ranges = rows_of(text)
    ends = [0, length]
    return {"kind": "intervals", "intervals": ranges, "points": ends} if len(ranges) <= 12 else None
