"""No move at all, jumps past either end, the longest rides, and a maze with no way out."""

from random import Random

from input_rules import (
    Inputs,
    Picture,
    Reader,
    Steady,
    fault_in,
    graph_of,
    integers,
    lines_of,
    require,
    rows_of,
)

MOST = 200


def written(start: int, goal: int, jumps: list[int]) -> str:
    return lines_of([len(jumps), start, goal], jumps)


def inputs() -> Inputs:
    rng = Steady(1)
    yield "one-floor", written(1, 1, [0])
    yield "already-there", written(2, 2, [1, 1, 1])
    yield "stuck", written(1, 2, [0, 1])
    yield "over-the-top", written(2, 4, [1, 3, 1, 4])
    yield "under-the-bottom", written(1, 4, [2, 0, 0, 1, 1])
    yield "past-the-first-floor", written(2, 1, [1, 3, 1])
    yield "just-past-both-ends", written(3, 1, [0, 0, 3, 0, 0])
    yield "many-shortest-ways", written(2, MOST, [4, 1, 2] * 66 + [0, 0])
    yield "no-way-back", written(3, 1, [2, 0, 0])
    yield "circle", written(1, 2, [2, 1, 2, 1, 2])
    yield "away-first", written(4, 6, [5, 1, 1, 3, 1, 0])
    yield "longest-up", written(1, MOST, [1] * MOST)
    yield "longest-down", written(MOST, 1, [1] * MOST)
    yield "one-leap", written(MOST, 1, [MOST] * (MOST - 1) + [MOST - 1])
    zigzag = [abs(MOST - 2 * i - (i < MOST // 2)) for i in range(MOST)]
    yield "zigzag", written(1, MOST // 2 + 1, zigzag)
    yield "maze", written(1, MOST, [*(1 + i % 2 + (i % 5 == 0) for i in range(MOST - 9)), *[0] * 9])
    for number, farthest in enumerate([5, 12, 40], 1):
        yield f"random-{number}", written(190, 17 + number, integers(rng, MOST, 1, farthest))


def illegal_inputs() -> Inputs:
    yield "no-such-floor", written(1, 3, [1, 1])
    yield "floor-zero", written(0, 1, [1, 1])
    yield "jump-too-long", written(1, 2, [3, 1])


def random_input(rng: Random) -> str:
    n = rng.randint(1, 12)
    return written(rng.randint(1, n), rng.randint(1, n), integers(rng, n, 0, min(n, 4)))


def read(reader: Reader) -> None:
    n, start, goal = reader.row(3, 1, MOST)
    require(max(start, goal) <= n, "A and B must be at most N")
    reader.row(n, 0, n)


def validate(text: str) -> str | None:
    return fault_in(text, read)


def picture(text: str) -> Picture:
    (n, start, goal), jumps = rows_of(text)
    floors = range(1, n + 1)
    moves = sorted({(v, v + way * jumps[v - 1]) for v in floors for way in (1, -1)})
    moves = [(a, b) for a, b in moves if b in floors]
    return graph_of(floors, moves, directed=True, marked=[start], current=[goal])
