"""Write the log that ../reading.py describes to the file $OJSUITE_LOG.

How this works. A statement tells us each place that it uses, and we keep the value of each that is
a container. When the statement is done, we log those that have become different, and the places
that it wrote. A container may be in several variables, so we note where we have seen each one.
"""

from __future__ import annotations

import json
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from types import BuiltinMethodType, FrameType
from typing import Any, NamedTuple

from ojsuite.trace.python.objects import (
    MISSING,
    ROWS,
    UNKNOWN,
    Writer,
    find_part,
    is_container,
    is_data,
    write_plain,
)
from ojsuite.trace.python.rewriting import Place

OUTSIDE, LOGGED_BEFORE = False, ()
MOST_LISTED = 10


class Frame:
    def __init__(self, real: FrameType, depth: int) -> None:
        self.real, self.depth, self.is_over = real, depth, False
        self.variables: dict[str, int] = {}  # Each name has its number in the log.
        self.keys: dict[int, Any] = {}  # They are the indexes of the current statement.
        self.watched: dict[int, tuple[Any, Any]] = {}  # Each container has its earlier value.


class Home(NamedTuple):
    """It is a variable, and the way from there to a part: each key, and whether it is a field."""

    frame: Frame
    name: str
    route: Any

    def find(self) -> Any:
        value = MISSING if self.frame.is_over else self.frame.real.f_locals.get(self.name, MISSING)
        for key, is_field in self.route:
            value, _ = find_part(value, key, is_field)
        return value


class Recorder:
    def __init__(self, places: list[Place]) -> None:
        self.places = places
        self.file = open(os.environ["OJSUITE_LOG"], "w")  # noqa: SIM115
        self.steps_left = int(os.environ["OJSUITE_STEPS"])
        self.bytes_left = int(os.environ["OJSUITE_BYTES"])
        self.stack: list[Frame] = []
        self.frames: dict[FrameType, Frame] = {}
        self.homes: dict[int, dict[Home, None]] = {}  # They are kept by the id of each container.
        self.declared, self.streams = 0, [0, 0]

    def log(self, *fields: Any) -> None:
        self.bytes_left -= self.file.write(json.dumps(fields) + "\n")

    def _begin_step(self, *fields: Any) -> None:
        is_cut = self.steps_left <= 0 or self.bytes_left < 0
        self.steps_left -= 1
        self.log(*(["cut"] if is_cut else fields))
        self.file.flush()
        if is_cut:
            os._exit(0)

    def _find_frame(self, line: int = 0, is_start: bool = False) -> Frame:
        """Return the frame that called the hook, and log any calls that have begun or ended."""
        real = sys._getframe(2)
        if self.stack and self.stack[-1].real is real:
            return self.stack[-1]
        if self._leave_ended_calls(real) is not real:
            self._log_streams()
            is_resumed = bool(self.stack) and not is_start
            self._begin_step("call", line or real.f_lineno, real.f_code.co_name, is_resumed)
            self.frames[real] = frame = Frame(real, len(self.stack))
            self.stack.append(frame)
            for name in list(real.f_locals) if frame.depth else ():
                if name not in real.f_code.co_freevars:
                    self._log_variable(frame, name)
        return self.stack[-1]

    def _leave_ended_calls(self, real: FrameType | None) -> FrameType | None:
        """Return the nearest frame that we know, from this one outwards."""
        while real and real not in self.frames:
            real = real.f_back
        # A thread's function has no caller, and is taken to be called by the program itself.
        while len(self.stack) > 1 and self.stack[-1].real is not real:
            self.frames.pop(self.stack.pop().real).is_over = True
            self.log("leave")
        return real

    def _find_owner(self, frame: Frame, name: str) -> Frame:
        code = frame.real.f_code
        if name in code.co_freevars:
            outer = (one for one in reversed(self.stack) if name in one.real.f_code.co_cellvars)
            return next(outer, frame)
        return frame if name in code.co_varnames or name in code.co_cellvars else self.stack[0]

    def _write(self, home: Home, value: Any) -> Any:
        def note_home(container: Any, route: Any) -> None:
            self.homes.setdefault(id(container), {})[home._replace(route=home.route + route)] = None

        return write_plain(value) or Writer(note_home).write(value)

    def _write_home(self, home: Home) -> tuple[int, list[Any]]:
        route: list[Any] = []
        value = home._replace(route=()).find()
        for key, is_field in home.route:
            logged = Writer().write(key) if isinstance(value, dict) else key
            route.append(f".{key}" if is_field else logged)
            value, _ = find_part(value, key, is_field)
        return home.frame.variables[home.name], route

    def _log_variable(self, frame: Frame, name: str) -> None:
        """Log its value. If it has none, or none to show, it leaves the variables."""
        home = Home(frame, name, ())
        value = home.find()
        if value is MISSING or not is_data(value):
            if name in frame.variables:
                self.log("gone", frame.variables.pop(name))
        elif name in frame.variables:
            self.log("set", name, frame.variables[name], [], self._write(home, value), True)
        else:
            frame.variables[name], self.declared = self.declared, self.declared + 1
            if frame.depth:
                self.log("local", name, self._write(home, value), frame.depth)
            else:
                self.log("global", name, self._write(home, value))

    def _follow(self, frame: Frame, place: Place) -> tuple[Home, str, Any, Any]:
        """Go as far along the place as can be seen. Return that part, its name, and its value.

        The last is the key that leads no further, or else MISSING.
        """
        owner = self._find_owner(frame, place.name)
        name, value = place.name, owner.real.f_locals.get(place.name, MISSING)
        route: list[tuple[Any, bool]] = []
        for link in place.keys:
            is_field = isinstance(link, str)
            written = link if isinstance(link, str) else frame.keys.get(link, MISSING)
            part, key = find_part(value, written, is_field)
            if part is MISSING:
                return Home(owner, place.name, tuple(route)), name, value, written
            name += f".{written}" if is_field else f"[{_spell_key(written)}]"
            value = part
            route.append((key, is_field))
        return Home(owner, place.name, tuple(route)), name, value, MISSING

    def _note_use(self, frame: Frame, place: Place, is_read: bool) -> None:
        home, name, value, stray = self._follow(frame, place)
        owner = value.__self__ if isinstance(value, BuiltinMethodType) else None
        if is_container(owner):  # It is such as `add`, after `add = seen.add`.
            frame.watched.setdefault(id(owner), (owner, Writer().write(owner)))
        if value is MISSING or not is_data(value) or name == "__name__":
            return
        if isinstance(stray, int) and isinstance(value, (*ROWS, str)):
            return self.log("read", f"{name}[{stray}]", None, [], OUTSIDE, False)
        if home.name not in home.frame.variables:
            self._log_variable(home.frame, home.name)
        if home.name not in home.frame.variables:  # It is a part of a module or of a class.
            return
        is_letter = bool(home.route) and isinstance(_parent(home).find(), (str, bytes))
        logged = self._write(home, value)
        if is_container(value) and (is_read or stray is not MISSING):
            frame.watched.setdefault(id(value), (value, logged))
        if is_read and logged != UNKNOWN:
            where = self._write_home(_parent(home) if is_letter else home)
            logged = LOGGED_BEFORE if is_container(value) else logged
            self.log("read", name, *where, logged, not is_letter)

    def _list_homes(self, container: Any) -> list[Home]:
        homes = [one for one in self.homes.get(id(container), ()) if one.find() is container]
        self.homes[id(container)] = dict.fromkeys(homes)
        return [home for home in homes if home.name in home.frame.variables]

    def _log_written(self, frame: Frame, place: Place) -> None:
        home, _, value, stray = self._follow(frame, place)
        if not home.route or home.name not in home.frame.variables:
            self._log_variable(home.frame, home.name)
            is_rebound = not place.keys and not place.is_whole
            if is_rebound or not is_container(value):
                return
        is_part = bool(home.route) and not place.is_whole and stray is MISSING
        holder = _parent(home) if is_part else home
        self.homes.setdefault(id(holder.find()), {})[holder] = None
        for other in self._list_homes(holder.find()):
            other = other._replace(route=other.route + home.route[len(holder.route) :])
            self.log("set", "", *self._write_home(other), self._write(other, value), True)

    def _log_streams(self) -> None:
        streams = self.streams[:]
        with suppress(Exception):  # The program may have closed or replaced either one.
            streams[0] = max(streams[0], sys.stdin.buffer.tell())
        with suppress(Exception):
            # This flushes. And the judge keeps no CR in an output, so our positions may count none.
            sys.stdout.reconfigure(newline="\n")  # type: ignore[union-attr]
            streams[1] = max(streams[1], os.lseek(sys.stdout.fileno(), 0, os.SEEK_CUR))
        if streams != self.streams:
            self.streams = streams
            self.log("streams", *streams)

    def _finish(self, frame: Frame, written: Iterable[int]) -> None:
        for number in written:
            self._log_written(frame, self.places[number])
        for container, before in frame.watched.values():
            writer = Writer()
            if writer.write(container) != before or writer.is_partial:  # The rest may differ.
                for home in self._list_homes(container):
                    self.log(
                        "set", "", *self._write_home(home), self._write(home, container), False
                    )
        frame.watched.clear()
        self._log_streams()

    # The rewritten program calls the methods below.

    def enter(self, line: int) -> None:
        self._find_frame(line, is_start=True)

    def catch(self, line: int) -> None:
        """The statement that failed is not done, but what it did so far belongs to its step."""
        self._log_streams()
        self._finish(self._find_frame(), ())
        self._begin_step("step", line)

    def step(self, line: int, code: str) -> None:
        self._find_frame(line)
        self._begin_step("step", line, code)

    def done(self, written: Iterable[int], value: Any = None) -> Any:
        self._finish(self._find_frame(), written)
        return value

    def rounds(self, line: int, items: Iterable[Any]) -> Iterator[Any]:
        for item in items:
            yield item
            self._find_frame()
            self._begin_step("step", line)
        frame = self._find_frame()
        self.log("test", None)
        self._finish(frame, ())

    def items(self, names: str, items: Iterable[Any]) -> Iterator[Any]:
        """Log what a comprehension went through, once it has."""
        first, count = [], 0
        for count, item in enumerate(items, 1):
            if count <= MOST_LISTED:
                first.append([count - 1, Writer().write(item)])
            yield item
        self._leave_ended_calls(sys._getframe())
        self.log("read", f"for {names}", None, [], ["list", count, first, UNKNOWN], False)

    def test(self, value: object) -> bool:
        outcome = bool(value)
        self._find_frame()
        self.log("test", outcome)
        return outcome

    def result(self, value: Any) -> Any:
        self._finish(self._find_frame(), ())
        self.log("result", Writer().write(value))
        return value

    def length(self, name: str, length: int) -> int:
        self._find_frame()
        self.log("read", f"len({name})", None, [], write_plain(length) or UNKNOWN, False)
        return length

    def read(self, place: int) -> None:
        self._note_use(self._find_frame(), self.places[place], is_read=True)

    def key(self, number: int, key: Any, place: int = -1, is_read: bool = False) -> Any:
        frame = self._find_frame()
        frame.keys[number] = key
        if place >= 0:
            self._note_use(frame, self.places[place], is_read)
        return key


def _parent(home: Home) -> Home:
    return home._replace(route=home.route[:-1])


def _spell_key(key: object) -> str:
    if isinstance(key, tuple):
        return f"({', '.join(map(_spell_key, key))})"
    return write_plain(key) or "..."
