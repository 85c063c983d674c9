"""Spread work over lanes, and clear up after them."""

import tempfile
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from contextvars import copy_context
from copy import copy
from pathlib import Path
from typing import Self, TypeVar

from ojsuite.core.messages import JudgeError, tr
from ojsuite.core.process import signals
from ojsuite.core.process.lane import Lane, Shared, remove_tree
from ojsuite.core.process.launch import Runner

Item = TypeVar("Item")
Value = TypeVar("Value")

HANDOVER_SECONDS = 0.05  # waking the main thread for each value would slow the lanes


def plain_runner(warm: str) -> Runner:
    from ojsuite.core.process.runner import WorkerRunner  # which Windows cannot import

    return WorkerRunner()


class Pool:
    """Lanes that work side by side. After the `with`, no process and no file of theirs is left."""

    def __init__(
        self, size: int, here: Path = Path(), start_runner: Callable[[str], Runner] = plain_runner
    ) -> None:
        def started(warm: str) -> Runner:
            self.runners.append(runner := start_runner(warm))
            return runner

        self.size, self.shared = size, Shared(here.absolute(), started, {})
        self.lanes: list[Lane] = []
        self.runners: list[Runner] = []

    def __enter__(self) -> Self:
        with signals.held():
            self.temporary = tempfile.TemporaryDirectory("", "ojsuite-", None, True)
            self.folder = Path(self.temporary.name, "lanes").absolute()
            self.folder.mkdir()
            signals.cleanups.append(self._close)
        self.lane = self._lane(0)  # for what is done one step at a time
        self.lane.runner()  # it starts up while the caller reads the problem
        return self

    def __exit__(self, *error: object) -> None:
        with signals.held():
            signals.cleanups.remove(self._close)
            self._close()

    def _close(self) -> None:
        with suppress(OSError):  # a thread that is still at work now finds nowhere to write
            self.folder.rename(self.folder.with_name("closed"))
        for runner in (runners := list(self.runners)):
            runner.stop()
        for runner in runners:
            runner.wait()
        remove_tree(Path(self.temporary.name))
        self.temporary.cleanup()

    def _lane(self, number: int) -> Lane:
        if number == len(self.lanes):
            self.lanes.append(Lane(self.folder / str(number), number, self.shared))
        return self.lanes[number]

    def beside(self, work: Callable[[Lane], object]) -> None:
        """Start work that may be of use later, in a lane of its own. Nobody waits for it."""

        def attempt() -> None:
            with suppress(Exception):  # whoever needs the work does it again, and meets the error
                work(Lane(Path(tempfile.mkdtemp(dir=self.folder), "lane"), 0, self.shared))

        if self.size > 1:
            start_thread(attempt)

    def only(self, lane: Lane) -> Self:
        """This pool, as one of its lanes may use it while the others do the same."""
        alone = copy(self)
        alone.size, alone.lanes, alone.lane = 1, [lane], lane
        return alone

    def each(
        self, work: Callable[[Lane, Item], Value], items: Iterable[Item], stops: Sequence[int] = ()
    ) -> Iterator[Value]:
        """Start the items in order and yield their values as they come.

        Read it to its end; to stop early, end `items`. An error stops new items from starting,
        and that of the earliest item is raised once the lanes are idle. `stops` is that of
        `signals.held`: after a signal, the items that are under way are not waited for.
        """
        pending, turn = enumerate(items), threading.Lock()
        values: deque[Value] = deque()
        errors: dict[int, Exception] = {}

        def take() -> tuple[int, Item] | None:
            with turn:
                return None if errors or stops else next(pending, None)

        def serve(lane: Lane) -> None:
            while taken := take():
                try:
                    values.append(work(lane, taken[1]))
                except Exception as error:
                    errors[taken[0]] = error

        threads = [start_thread(serve, self._lane(number)) for number in range(self.size)]
        while threads and not stops:
            threads[0].join(HANDOVER_SECONDS)
            threads = [thread for thread in threads if thread.is_alive()]
            while values:
                yield values.popleft()
        if errors:
            raise errors[min(errors)]


def start_thread(work: Callable[..., object], *arguments: object) -> threading.Thread:
    """Its messages are for the same reader as this thread's."""
    thread = threading.Thread(target=copy_context().run, args=(work, *arguments), daemon=True)
    try:
        thread.start()
    except RuntimeError:
        raise JudgeError(
            tr("cannot start a thread; try a smaller -j, or see `ulimit -a`")
        ) from None
    return thread
