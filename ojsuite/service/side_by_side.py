"""Give each lane whole problems, so that none waits for another's build or its slowest case."""

import threading
from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from ojsuite.core.process.lane import Lane
from ojsuite.service.events import Emit, Event
from ojsuite.service.session import Session

Item = TypeVar("Item")
Value = TypeVar("Value")


def for_each(
    session: Session, work: Callable[[Session, Item], Value], items: Sequence[Item]
) -> list[Value]:
    """The events still come item by item. With few items, each has all the lanes in turn."""
    if len(items) < 4 * session.pool.size:
        return [work(session, item) for item in items]
    turns = Turns(session.emit)

    def in_lane(lane: Lane, number: int) -> tuple[int, Value]:
        own = session.branch(session.pool.only(lane), partial(turns.emit, number))
        value = work(own, items[number])
        turns.finish(number)
        return number, value

    values = dict(session.pool.each(in_lane, range(len(items))))
    return [values[number] for number in range(len(items))]


class Turns:
    """Passes on the events of the earliest item that is not finished, and holds back the rest."""

    def __init__(self, listener: Emit) -> None:
        self.listener, self.lock, self.current = listener, threading.Lock(), 0
        self.held: dict[int, list[Event]] = {}
        self.finished: set[int] = set()

    def emit(self, number: int, event: Event) -> None:
        with self.lock:
            if number == self.current:
                self.listener(event)
            else:
                self.held.setdefault(number, []).append(event)

    def finish(self, number: int) -> None:
        with self.lock:
            self.finished.add(number)
            while self.current in self.finished:
                self.current += 1
                for event in self.held.pop(self.current, []):
                    self.listener(event)
