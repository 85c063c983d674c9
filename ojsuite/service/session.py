"""What every command has while it runs: its request, its listener and its pool."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy

from ojsuite.core.messages import speaking
from ojsuite.core.process.pool import Pool
from ojsuite.locate.names import Names
from ojsuite.locate.words import Needs, Task, find_tasks
from ojsuite.runtime.programs.build import find_python
from ojsuite.runtime.programs.source import Toolchain
from ojsuite.runtime.system.native import native
from ojsuite.service.events import Done, Emit, Note, Progress
from ojsuite.service.request import Request


@contextmanager
def open_session(request: Request, emit: Emit) -> Iterator["Session"]:
    native.extend_path()
    with (
        speaking(request.language, request.here),
        Pool(request.jobs, request.here, native.start_runner) as pool,
    ):
        yield Session(request, emit, pool)


class Session:
    def __init__(self, request: Request, emit: Emit, pool: Pool) -> None:
        self.request, self.emit, self.pool = request, emit, pool
        self.names, self.began = Names(request.here), time.monotonic()
        self.toolchain = Toolchain(find_python(pool.lane, request.python), request.std)
        self.flags = request.settings.starting_from(request.here)

    def branch(self, pool: Pool, emit: Emit) -> "Session":
        """Return a session for the same request that works in another pool, beside this one."""
        other = copy(self)
        other.pool, other.emit = pool, emit
        return other

    def note(self, message: str) -> None:
        self.emit(Note(message))

    def progress(self, words: str) -> None:
        self.emit(Progress(words))

    def done(self, code: int) -> int:
        self.emit(Done(code))
        return code

    @property
    def seconds(self) -> float:
        return time.monotonic() - self.began

    def find_tasks(self, needs: Needs) -> list[Task]:
        return find_tasks(self.names, self.request.words, needs, self.note)
