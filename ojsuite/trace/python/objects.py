"""Look into an object, and write its value as ../values.py reads it. No code of the user's runs."""

from __future__ import annotations

from array import array
from collections import deque
from collections.abc import Callable, Hashable, Iterable, Iterator
from decimal import Decimal
from fractions import Fraction
from itertools import islice
from types import ModuleType
from typing import Any

# Of a container with more different cells than MOST_IN_ONE, only the first few are written.
MOST_CELLS, MOST_IN_ONE, FEW, MOST_UNPACKED = 1000, 200, 5, 40
MOST_CHARACTERS, MOST_BITS, DEEPEST, RUN = 200, 4000, 6, 512
UNKNOWN, MISSING = "?", object()
PLAIN = {bool, float, complex, type(None), range, Decimal, Fraction}
ROWS = (list, tuple, deque, bytearray, array)


def is_data(value: object) -> bool:
    """A module, a function, a class or a file is not shown among the variables."""
    return not (callable(value) or isinstance(value, ModuleType) or hasattr(type(value), "fileno"))


def fields_of(value: object) -> dict[str, Any] | None:
    """Return those of an object of one of the program's own classes."""
    kind = type(value)
    if kind.__module__ != "__main__" or not is_data(value):
        return None
    slots = [name for name in getattr(kind, "__slots__", ()) if hasattr(value, name)]
    return {**{name: getattr(value, name) for name in slots}, **getattr(value, "__dict__", {})}


def is_container(value: object) -> bool:
    return isinstance(value, (*ROWS, dict, set, frozenset)) or fields_of(value) is not None


def find_part(value: Any, key: Any, is_field: bool) -> tuple[Any, Any]:
    """Return the part, or MISSING; and its key, with an index counted from the start."""
    if is_field:
        return (fields_of(value) or {}).get(key, MISSING), key
    if isinstance(value, dict) and isinstance(key, Hashable) and fields_of(key) is None:
        return dict.get(value, key, MISSING), key
    is_indexed = isinstance(value, (*ROWS, str, bytes)) and isinstance(key, int)
    if is_indexed and -len(value) <= key < len(value):
        return value[key], key % len(value)
    return MISSING, key


def write_plain(value: Any) -> str | None:
    kind = type(value)
    if kind is int:
        return str(value) if value.bit_length() < MOST_BITS else UNKNOWN
    if kind is str or kind is bytes:
        return repr(value[:MOST_CHARACTERS]) + ("..." if len(value) > MOST_CHARACTERS else "")
    return repr(value) if kind in PLAIN else None


class Writer:
    """It writes one value, with at most MOST_CELLS cells, and tells of each container in it."""

    def __init__(
        self, on_container: Callable[[Any, Any], None] = lambda value, route: None
    ) -> None:
        self.room, self.on_container = MOST_CELLS, on_container
        self.is_partial = False
        self.outer: list[int] = []  # A circle leads back to one of these open containers.

    def write(self, value: Any, route: tuple[Any, ...] = ()) -> Any:
        if (text := write_plain(value)) is not None:
            return text
        if len(route) > DEEPEST or id(value) in self.outer[: len(route)] or not is_container(value):
            return UNKNOWN
        self.outer[len(route) :] = [id(value)]
        self.on_container(value, route)
        items: Iterable[Any]
        rest, fields = UNKNOWN, fields_of(value)
        if isinstance(value, (list, bytearray, array)) and len(value) > MOST_UNPACKED:
            kind, items = "list", _list_unlike_last(value)
            rest = self.write(value[-1], (*route, (len(value) - 1, False)))
        elif isinstance(value, dict):
            kind, items = "map", dict.items(value)
        elif isinstance(value, ROWS):
            kind, items = "tuple" if isinstance(value, tuple) else "list", enumerate(value)
        elif isinstance(value, (set, frozenset)):
            kind, items = "set", enumerate(value)
        else:
            kind, items, value = "struct", (fields or {}).items(), fields
        taken = list(islice(items, MOST_IN_ONE + 1))
        if len(taken) > min(self.room, MOST_IN_ONE):
            taken, rest, self.is_partial = taken[: min(self.room, FEW)], UNKNOWN, True
        self.room -= len(taken)
        parts = []
        for key, part in taken:
            logged = (
                Writer().write(key) if kind == "map" else f".{key}" if kind == "struct" else key
            )
            parts.append([logged, self.write(part, (*route, (key, kind == "struct")))])
        listed = [part for part in parts if rest == UNKNOWN or part[1] != rest]
        return [kind, len(value), listed, rest]


def _list_unlike_last(cells: Any) -> Iterator[tuple[int, Any]]:
    """Most of a long list is like its last cell, and `count` passes over that quickly."""
    last = cells[-1]
    is_plain = write_plain(last) is not None
    for start in range(0, len(cells), RUN):
        run = cells[start : start + RUN]
        if not is_plain or run.count(last) < len(run):
            for index, cell in enumerate(run, start):
                if not is_plain or type(cell) is not type(last) or cell != last:
                    yield index, cell
