"""For the specs of problems with inputs of many numbers: making them, and reading them strictly."""

import re
from collections.abc import Callable, Iterable, Iterator, MutableSequence, Sequence
from random import Random
from typing import Any, TypeVar

from hook_words import tr

INTEGERS = re.compile(r"(?:0|-?[1-9][0-9]{0,17})(?: (?:0|-?[1-9][0-9]{0,17}))*+")
ROW = re.compile(INTEGERS.pattern.replace("{0,17}", "{0,18}"))  # an input may use all 63 bits

Item = TypeVar("Item")
Inputs = Iterator[tuple[str, str]]
LargeInputs = Iterator[tuple[str, Callable[[], str]]]
Picture = dict[str, object] | None


class Steady(Random):
    """Draws that are the same on every Python: only `random` itself is promised never to change."""

    def randint(self, a: int, b: int) -> int:
        return a + int(self.random() * (b - a + 1))

    def shuffle(self, x: MutableSequence[Any]) -> None:
        for i in range(1, len(x)):
            j = self.randint(0, i)
            x[i], x[j] = x[j], x[i]


def integers(rng: Random, count: int, low: int, high: int) -> list[int]:
    return [rng.randint(low, high) for _ in range(count)]


def shuffled(rng: Random, items: Iterable[Item]) -> list[Item]:
    result = list(items)
    rng.shuffle(result)
    return result


def random_parents(rng: Random, n: int, reach: int) -> list[tuple[int, int]]:
    """A tree on 1 to n, as pairs of a vertex and its parent. A short reach makes it deep."""
    names = shuffled(rng, range(1, n + 1))
    pairs = [(names[v], names[rng.randint(max(v - reach, 0), v - 1)]) for v in range(1, n)]
    return shuffled(rng, pairs)


def is_connected(n: int, edges: Iterable[Sequence[int]]) -> bool:
    """Do the edges, each of which starts with its two ends, join all of 1 to n?"""
    neighbours: list[list[int]] = [[] for _ in range(n + 1)]
    for a, b, *_ in edges:
        neighbours[a].append(b)
        neighbours[b].append(a)
    seen, pending = {1}, [1]
    while pending:
        fresh = set(neighbours[pending.pop()]) - seen
        seen |= fresh
        pending += fresh
    return len(seen) == n


def column(values: Iterable[object]) -> str:
    return "".join(f"{value}\n" for value in values)


def lines_of(*rows: Iterable[object]) -> str:
    return "".join(" ".join(map(str, row)) + "\n" for row in rows)


def counted(values: list[int]) -> str:
    return lines_of([len(values)], values)


class Illegal(Exception):
    """Why a line is not as the statement says."""


def require(condition: object, rule: str, **fields: object) -> None:
    if not condition:
        raise Illegal(tr(rule, **fields))


class Reader:
    def __init__(self, text: str) -> None:
        *self.lines, self.unended = text.split("\n")
        self.taken = 0

    def line(self) -> str:
        self.taken += 1
        require(self.taken <= len(self.lines), "it is missing, or has no newline")
        return self.lines[self.taken - 1]

    def row(self, count: int, low: int, high: int) -> list[int]:
        if count == 0:
            require(not self.line(), "expected an empty line")
            return []
        values = self.any_row(low, high)
        if len(values) != count:
            raise Illegal(
                tr("expected {count} integers, not {found}", count=count, found=len(values))
            )
        return values

    def any_row(self, low: int, high: int) -> list[int]:
        line = self.line()
        require(ROW.fullmatch(line), "expected integers with single spaces between them")
        values = list(map(int, line.split()))
        if min(values) < low or max(values) > high:
            raise Illegal(tr("each integer must be from {low} to {high}", low=low, high=high))
        return values


def fault_in(text: str, read: Callable[[Reader], None]) -> str | None:
    """Why `read` refuses the text, or leaves some of it."""
    reader = Reader(text)
    try:
        read(reader)
    except Illegal as rule:
        return tr("line {line}: {rule}", line=reader.taken, rule=rule)
    is_longer = reader.taken < len(reader.lines) or reader.unended
    return tr("the input should end after line {line}", line=reader.taken) if is_longer else None


def integers_in(output: str) -> list[int] | None:
    """An output's tokens, if all are integers."""
    words = b" ".join(output.encode().split()).decode()
    return list(map(int, words.split())) if INTEGERS.fullmatch(words) else None


def rows_of(text: str) -> list[list[int]]:
    return [list(map(int, line.split())) for line in text.splitlines()]


def bars_of(values: list[int], first: int = 1) -> Picture:
    return {"kind": "bars", "values": values, "first": first} if len(values) <= 24 else None


def graph_of(nodes: range, edges: Sequence[Sequence[int]], **more: object) -> Picture:
    is_small = len(nodes) <= 20 and len(edges) <= 30
    return {"kind": "graph", "nodes": list(nodes), "edges": edges, **more} if is_small else None


def grid_of(rows: Sequence[Sequence[object]], **toned: object) -> Picture:
    """Each of `marked`, `current` and `faded` is the value whose cells get that tone."""
    cells = [(i, j, value) for i, row in enumerate(rows) for j, value in enumerate(row)]
    tones = {tone: [(i, j) for i, j, value in cells if value == toned[tone]] for tone in toned}
    return {"kind": "grid", "rows": rows, **tones} if max(len(rows), len(rows[0])) <= 21 else None


def tier_fault(text: str, index: int, most: int) -> str | None:
    """For a subtask that bounds one of the input's first numbers, counted from 0."""
    number = int(text.split(maxsplit=index + 1)[index])
    return f"{number} is more than {most}" if number > most else None


def outside_tier(is_inside: object, name: str) -> str | None:
    """For a subtask with a rule of its own."""
    return None if is_inside else f"it breaks the rule of the subtask {name}"


def random_edges(rng: Random, n: int, m: int) -> list[tuple[int, int]]:
    """Different pairs a < b from 1 to n. There must be that many."""
    pairs: dict[tuple[int, int], None] = {}
    while len(pairs) < m:
        a, b = sorted(integers(rng, 2, 1, n))
        if a != b:
            pairs[a, b] = None
    return list(pairs)
