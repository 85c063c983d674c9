"""Spread work over lanes, and clear up after them."""

import os
import signal
import tempfile
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Self, TypeVar

from ojsuite.run.lane import STOP_SIGNALS, Lane

Item = TypeVar("Item")
Value = TypeVar("Value")

HANDOVER_SECONDS = 0.05  # waking the main thread for each value would slow the lanes


class Pool:
    """Lanes that work side by side. After the `with`, no process and no file is left."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.temporary = tempfile.TemporaryDirectory(prefix="ojsuite-")
        self.folder = Path(self.temporary.name, "lanes").absolute()
        self.folder.mkdir()
        self.lanes: list[Lane] = []
        self.lane = self._lane(0)  # for what is done one step at a time

    def _lane(self, number: int) -> Lane:
        if number == len(self.lanes):
            self.lanes.append(Lane(self.folder / str(number)))
        return self.lanes[number]

    def start_workers(self) -> None:
        """Let the first workers start while the judge is still loading; others start on demand."""
        for number in range(min(self.size, 4)):
            self._lane(number).worker()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, STOP_SIGNALS)
        # A thread that is still at work now finds no folder to write in or to run in.
        self.folder.rename(self.folder.with_name("closed"))
        workers = [worker for lane in self.lanes for worker in list(lane.workers.values())]
        for worker in workers:
            worker.requests.close()
        for worker in workers:
            os.waitpid(worker.pid, 0)
            worker.replies.close()
        self.temporary.cleanup()
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)

    def each(self, work: Callable[[Lane, Item], Value], items: Iterable[Item]) -> Iterator[Value]:
        """Start the items in order and yield their values as they come.

        Read it to its end; to stop early, end `items`. An error stops new items from starting,
        and that of the earliest item is raised once the lanes are idle.
        """
        pending, turn = enumerate(items), threading.Lock()
        values: deque[Value] = deque()
        errors: dict[int, Exception] = {}

        def take() -> tuple[int, Item] | None:
            with turn:
                return None if errors else next(pending, None)

        def serve(lane: Lane) -> None:
            while taken := take():
                try:
                    values.append(work(lane, taken[1]))
                except Exception as error:
                    errors[taken[0]] = error

        lanes = map(self._lane, range(self.size))
        threads = [threading.Thread(target=serve, args=[lane], daemon=True) for lane in lanes]
        for thread in threads:
            thread.start()
        while threads:
            threads[0].join(HANDOVER_SECONDS)
            threads = [thread for thread in threads if thread.is_alive()]
            while values:
                yield values.popleft()
        if errors:
            raise errors[min(errors)]
