"""Read a recorder's log. Each line is a JSON list, which starts with the name of a method here."""

import gc
import json
from typing import BinaryIO

from ojsuite.core.text import decode
from ojsuite.trace.model import MOST_STEPS, RENAMED, Call, Recording, Sighting, Step, Variable
from ojsuite.trace.values import Logged, Route, Update, Value, describe, find_root, name_part

CHUNK_BYTES = 1 << 18


class Full(Exception):
    """A recorder does not count the steps that go on after a call, so the log may have too many."""


def read_log(log: BinaryIO) -> Recording:
    reader = Reader()
    handlers = {name[3:]: getattr(reader, name) for name in dir(reader) if name.startswith("on_")}
    gc.disable()  # It would look through all the steps again and again, and find nothing.
    try:
        while lines := log.readlines(CHUNK_BYTES):
            # A program that was killed may have left half a line.
            whole = b",".join(line for line in lines if line.endswith(b"\n"))
            for kind, *fields in json.loads(f"[{decode(whole).replace(RENAMED, '')}]"):
                handlers[kind](*fields)
    except Full:
        reader.is_cut = True
    finally:
        gc.enable()
    return Recording(
        reader.steps,
        reader.calls,
        reader.variables,
        reader.ends,
        not reader.is_cut,
        reader.at_end_of_input,
    )


class Reader:
    def __init__(self) -> None:
        self.steps: list[Step] = []
        self.calls: list[Call] = []
        self.variables: list[Variable] = []  # The log numbers them in this order.
        self.values: dict[int, Value] = {}  # They are those of the variables that are in scope.
        self.ends: dict[int, int] = {}
        self.stack: list[int] = []  # It has the calls that are under way.
        self.lines: list[tuple[int, str]] = []  # Each of those is at this line and statement.
        self.locals: list[list[int]] = []  # And each has declared these variables.
        self.taken = self.printed = 0
        self.is_cut = False
        self.at_end_of_input: set[int] = set()

    def _is_resuming(self) -> bool:
        return bool(self.stack) and self.steps[-1].call != self.stack[-1]

    def current_step(self) -> Step:
        """After a call has returned, what its caller's statement does next is a new step."""
        if self._is_resuming():
            self.on_step(*self.lines[-1])
        return self.steps[-1]

    def on_step(self, line: int, code: str = "") -> None:
        if len(self.steps) == MOST_STEPS:
            raise Full
        self.lines[-1] = line, code
        self.steps.append(Step(line, code, self.stack[-1], self.taken, self.printed))

    def on_call(self, line: int, function: str, is_resumed: bool = False) -> None:
        caller = self.stack[-1] if self.stack else -1
        self.calls.append(Call(function, caller, len(self.stack), len(self.steps), is_resumed))
        self.stack.append(len(self.calls) - 1)
        self.lines.append((line, ""))
        self.locals.append([])
        self.on_step(line)

    def on_leave(self) -> None:
        self.stack.pop()
        self.lines.pop()
        for number in self.locals.pop():
            self.on_gone(number)

    def on_cut(self) -> None:
        self.is_cut = True

    def on_streams(self, taken: int, printed: int) -> None:
        self.taken, self.printed = taken, printed
        if self.steps:
            step = self.current_step()
            step.taken, step.printed = taken, printed

    def on_end_of_input(self) -> None:
        self.current_step()
        self.at_end_of_input.add(len(self.steps) - 1)

    def on_test(self, outcome: bool | None) -> None:
        self.current_step().tests += (outcome,)

    def on_result(self, value: Logged) -> None:
        self.current_step().result = describe(value)

    def on_global(self, name: str, value: Logged) -> None:
        self._add_variable(name, value, -1)

    def on_local(self, name: str, value: Logged, depth: int = -1) -> None:
        self.locals[depth].append(len(self.variables))
        self._add_variable(name, value, self.stack[depth])

    def _add_variable(self, name: str, logged: Logged, call: int) -> None:
        step = self.current_step() if self.steps else None
        now = len(self.steps) - 1
        self.values[len(self.variables)] = value = Value(logged, now)
        self.variables.append(Variable(name, call, [Update(now, (), logged)]))
        if step:
            step.changed += (Sighting(name, value.describe(), now, call < 0),)

    def on_gone(self, number: int) -> None:
        if self.values.pop(number, None):
            self.ends[number] = len(self.steps)

    def on_read(
        self, name: str, number: int | None, route: Route, logged: Logged, is_exact: bool
    ) -> None:
        """`name` is as the statement has it. If it is not exact, the route leads to its container.

        The value is [] if the log has given it already.
        """
        step = self.current_step()
        if number is None:
            step.read += (Sighting(name, describe(logged)),)
            return
        variable, home = self.variables[number], self.values[number].find_listed(route)
        if home is None or (is_exact and logged != [] and home.text != logged):
            home = self.values[number].find(route)
            if is_exact and logged != []:  # The cell is now in use, and its value is known.
                self._update("", number, Update(len(self.steps) - 1, route, logged, is_late=True))
        text = home.describe() if logged == [] else describe(logged)
        is_global = variable.call < 0 and name.startswith(variable.name)
        step.read += (Sighting(name, text, home.find_last_write(), is_global),)

    def on_set(
        self, name: str, number: int | None, route: Route, logged: Logged, is_written: bool
    ) -> None:
        """`name` is as the statement has it, or empty if that names only a part of the value."""
        now = len(self.steps) if self._is_resuming() else len(self.steps) - 1
        if number is None:  # It is in no variable, as a node that `new` has made is not.
            self.current_step().changed += (Sighting(name, describe(logged), now),)
        else:
            self._update(name, number, Update(now, route, logged, is_written))

    def _update(self, name: str, number: int, update: Update) -> None:
        variable = self.variables[number]
        variable.updates.append(update)
        own_name = variable.name + "".join(map(name_part, update.route))
        for ending, part in self.values[number].update(update):
            step = self.current_step()
            is_foreign = variable.call not in (-1, step.call)
            is_alias = find_root(name or own_name) != variable.name or (
                is_foreign and name != own_name
            )
            step.changed += (
                Sighting(
                    name=(name or own_name) + ending,
                    text=part.describe(),
                    written_at=-1 if update.is_late else update.step,
                    is_global=variable.call < 0 and not is_alias,
                    owner=own_name + ending if is_alias and variable.name != "*this" else "",
                    owners_function=self.calls[variable.call].function if is_foreign else "",
                    is_late=update.is_late,
                ),
            )
