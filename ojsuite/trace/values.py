"""A variable's value: how a log gives it, how it changes, and how it is written for a person.

In a log, a plain value is its text. It is null if it was never set, and false if its index is
outside its array. Any other is [kind, length, [[key, value], ...], rest], where `rest` is the value
of each cell that is not listed. A key is an index, a field such as ".x", or a value.
"""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from ojsuite.core.messages import deferred, tr
from ojsuite.core.text import shorten

Logged = Any
Key = int | str
Route = Sequence[Logged]  # The keys that lead from a variable to a part of it.

UNKNOWN = "?"
NOT_SET, THE_REST, ALL = (
    deferred("(not set)"),
    deferred("the rest {value}"),
    deferred("all {value}"),
)
MARKS = {None: NOT_SET, False: deferred("(outside the array)"), UNKNOWN: deferred("(not shown)")}
BRACKETS = {"array": "[]", "list": "[]", "tuple": "()", "set": "{}", "map": "{}", "struct": "{}"}
SHORT_ARRAY, MOST_ITEMS, MOST_CHARACTERS = 12, 40, 240
MOST_CHANGES = 40  # If a step changes more cells than this, their array is shown in their place.


class Update(NamedTuple):
    step: int
    route: Route
    value: Logged
    is_written: bool = False  # It then counts as a change even if the value stays the same.
    is_late: bool = False  # A step read this value, and it is not known which one wrote it.


class Value:
    __slots__ = ("text", "kind", "length", "parts", "rest", "step")

    def __init__(self, logged: Logged, step: int) -> None:
        self.step = step  # It wrote the value. It is -1 if no step is known to have.
        self.text, self.kind, self.length, self.rest = logged, "", 0, UNKNOWN
        self.parts: dict[Key, Value] = {}
        if isinstance(logged, list):
            self.text = ""
            self.kind, self.length, parts, self.rest = logged
            self.parts = {key_of(key): Value(part, step) for key, part in parts}

    def part(self, key: Key) -> "Value":
        """A cell that is not listed is listed from now on, as it is in use."""
        if key not in self.parts:
            self.parts[key] = self.peek(key)
        return self.parts[key]

    def peek(self, key: Key) -> "Value":
        return self.parts.get(key) or Value(self.rest, self.step)

    def holds(self, key: Key) -> bool:
        return key in self.parts or (isinstance(key, int) and key < self.length)

    def find_listed(self, route: Route) -> "Value | None":
        value: Value | None = self
        for key in route:
            value = value and value.parts.get(key_of(key))
        return value

    def find(self, route: Route) -> "Value":
        value = self
        for key in route:
            value = value.part(key_of(key))
        return value

    @property
    def is_text(self) -> bool:
        """Is it an array of char?"""
        cells = [self.rest, *(part.text for part in self.parts.values())]
        return self.kind == "array" and any(str(cell).startswith("'") for cell in cells)

    def update(self, update: Update) -> list[tuple[str, "Value"]]:
        """Return the parts that it changes, each with the rest of its name after the route."""
        part = self.find(update.route)
        changes = part._become(Value(update.value, -1 if update.is_late else update.step), "")
        if update.is_written and (not changes or not part.kind):
            part.step = update.step
            return [("", part)]
        is_rewritten = len(changes) > MOST_CHANGES or (update.is_written and part.kind != "map")
        return [("", part)] if is_rewritten else changes

    def find_last_write(self) -> int:
        if not self.parts:
            return self.step
        return max([self.step, *(part.find_last_write() for part in self.parts.values())])

    def _become(self, new: "Value", name: str) -> list[tuple[str, "Value"]]:
        """Take the new value, and return the parts that differ, each with its name.

        A part that stays the same keeps the step that wrote it.
        """
        if not new.kind or new.kind != self.kind:
            is_same = (self.text, self.kind) == (new.text, new.kind)
            is_learnt = UNKNOWN in (self.text, new.text)  # That is no change in the program.
            new.step = -1 if is_learnt else new.step
            self.text, self.kind, self.length = new.text, new.kind, new.length
            self.parts, self.rest = new.parts, new.rest
            self.step = self.step if is_same else new.step
            return [] if is_same or is_learnt else [(name, self)]
        is_keyed = self.kind in ("map", "struct")
        has_lost = is_keyed and not new.parts.keys() >= self.parts.keys()
        is_reshaped = has_lost or (self.length != new.length and not is_keyed)
        is_refilled = self.kind == "array" and self.rest != new.rest and self.length > SHORT_ARRAY
        is_refilled = is_refilled and UNKNOWN not in (self.rest, new.rest)
        keys = list(new.parts) if is_keyed else self._list_cells(new)
        changes, parts = [], {}
        for key in keys:
            is_added = key not in self.parts if is_keyed else int(key) >= self.length
            parts[key] = new.peek(key) if is_added else self.peek(key)
            part_name = name + name_part(key)
            if is_added:
                changes.append((part_name, parts[key]))
            else:
                changes += parts[key]._become(new.peek(key), part_name)
        if is_reshaped or self.rest != new.rest:
            self.step = new.step
        self.length, self.parts, self.rest = new.length, parts, new.rest
        is_one_thing = changes and (self.kind == "set" or self.is_text)
        return [(name, self)] if is_reshaped or is_refilled or is_one_thing else changes

    def _list_cells(self, new: "Value") -> list[Key]:
        """Return the cells that are listed before or after. If there are few, all are."""
        most = SHORT_ARRAY if self.kind == "array" else MOST_ITEMS
        if new.length <= most:
            return list(range(new.length))
        keys = {*new.parts} if new.rest == UNKNOWN else {*self.parts, *new.parts}
        return sorted(key for key in keys if int(key) < new.length)

    def list_in_use(self) -> list[Key]:
        """Return the keys of the parts that are worth showing."""
        if self.kind in ("map", "struct"):
            return list(self.parts)
        if self.length <= (SHORT_ARRAY if self.kind == "array" else MOST_ITEMS):
            return list(range(self.length))
        used = sorted(map(int, self.parts))
        return list(range(used[-1] + 1)) if used and used[-1] < MOST_ITEMS else list(used)

    def describe(self) -> str:
        if self.kind:
            return shorten(self._spell_text() or self._spell_parts(), MOST_CHARACTERS)
        return describe(self.text)

    def _spell_text(self) -> str:
        """An array of char is written as a string, up to the 0 that ends it."""
        if not self.is_text:
            return ""
        cells = [self.peek(index).text for index in range(min(self.length, MOST_CHARACTERS))]
        letters = [cell[1:-1] if str(cell).startswith("'") else None for cell in cells]
        end = next((i for i, letter in enumerate(letters) if i and letter == r"\0"), len(letters))
        known = [letter for letter in letters[:end] if letter is not None]
        if letters[0] == r"\0" and letters[1:2] in ([r"\0"], [None]):
            return '""'
        return '"' + "".join(known) + '"' if len(known) == end else ""

    def _spell_parts(self) -> str:
        keys, rest = self.list_in_use(), describe(self.rest)
        if self.rest == UNKNOWN and self.kind == "list":
            keys = [key for key in keys if key in self.parts]
        has_more = len(keys) < self.length
        cells = {key: self.peek(key).describe() for key in keys[:MOST_ITEMS]}
        if self.kind == "array" and {*cells.values(), rest} == {tr(NOT_SET)}:
            return tr(NOT_SET)
        while has_more and cells and next(reversed(cells.values())) == rest:
            cells.popitem()
        items = [
            cell if key == position else f"{str(key).removeprefix('.')}: {cell}"
            for position, (key, cell) in enumerate(cells.items())
        ]
        if len(keys) > MOST_ITEMS or (has_more and self.rest == UNKNOWN):
            items.append(tr("⋯ {count:,} in all", count=self.length))
        elif has_more:
            items.append(tr(THE_REST if items else ALL, value=rest))
        brackets = BRACKETS[self.kind]
        return brackets[0] + ", ".join(items) + brackets[1]


def describe(logged: Logged) -> str:
    if isinstance(logged, list):
        return Value(logged, 0).describe()
    return tr(MARKS[logged]) if logged in MARKS else str(logged)


def key_of(logged: Logged) -> Key:
    return logged if isinstance(logged, (int, str)) else describe(logged)


def name_part(logged: Logged) -> str:
    key = key_of(logged)
    return key if isinstance(key, str) and key.startswith(".") else f"[{key}]"


def find_root(name: str) -> str:
    """Return the variable that a name such as `*p` or `f[3][4]` starts from."""
    return re.split(r"\W", re.sub(r"^[*(]*(?:\w*::)*", "", name))[0]
