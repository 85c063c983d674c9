"""Look into an object, and write its value as ../values.py reads it. No code of the user's runs."""

from __future__ import annotations

from array import array
from collections import deque
from collections.abc import Callable, Hashable, Iterable
from decimal import Decimal
from fractions import Fraction
from itertools import islice
from types import ModuleType
from typing import Any

MOST_CELLS, MOST_CHARACTERS, MOST_BITS, DEEPEST, RUN = 1000, 200, 4000, 6, 512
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

    def write(self, value: Any, route: tuple[Any, ...] = ()) -> Any:
        if (text := write_plain(value)) is not None:
            return text
        if len(route) > DEEPEST or not is_container(value):
            return UNKNOWN
        self.on_container(value, route)
        if isinstance(value, (list, bytearray, array)) and len(value) > RUN // 8:
            return self._write_long(value, route)
        if isinstance(value, dict):
            parts = [
                [self.write(key), self.write(part, (*route, (key, False)))]
                for key, part in self._while_room(dict.items(value))
            ]
            return ["map", len(value), parts, UNKNOWN]
        if isinstance(value, (*ROWS, set, frozenset)):
            kind = (
                "tuple"
                if isinstance(value, tuple)
                else "list"
                if isinstance(value, ROWS)
                else "set"
            )
            cells = self._while_room(enumerate(value))
            parts = [[i, self.write(cell, (*route, (i, False)))] for i, cell in cells]
            return [kind, len(value), parts, UNKNOWN]
        fields = self._while_room((fields_of(value) or {}).items())
        parts = [[f".{name}", self.write(part, (*route, (name, True)))] for name, part in fields]
        return ["struct", 0, parts, UNKNOWN]

    def _while_room(self, items: Iterable[Any]) -> list[Any]:
        taken = list(islice(items, max(self.room, 0)))
        self.room -= len(taken)
        return taken

    def _write_long(self, cells: Any, route: tuple[Any, ...]) -> Any:
        """Most of a long list is like its last cell, and `count` passes over that quickly."""
        last = cells[-1]
        parts: list[Any] = []
        rest = self.write(last, (*route, (len(cells) - 1, False)))
        for start in range(0, len(cells), RUN):
            run = cells[start : start + RUN]
            if write_plain(last) and run.count(last) == len(run):
                continue
            for index, cell in enumerate(run, start):
                if cell is last and not is_container(cell):
                    continue
                if self.room <= 0:
                    return ["list", len(cells), parts, UNKNOWN]
                self.room -= 1
                if (written := self.write(cell, (*route, (index, False)))) != rest:
                    parts.append([index, written])
        return ["list", len(cells), parts, rest]
