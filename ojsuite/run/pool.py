"""The judge's side of running: lanes that each run one program at a time, and a pool of them."""

import os
import shutil
import signal
import sys
import tempfile
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple, Self, TypeVar

from ojsuite.model import JudgeError, Limits
from ojsuite.run import wire
from ojsuite.run.outcome import Outcome

Item = TypeVar("Item")
Value = TypeVar("Value")

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
HANDOVER_SECONDS = 0.05  # waking the main thread for each value would slow the lanes
NO_INPUT = Path(os.devnull)
# No site sets these, and they would change a Python solution's speed or its meaning.
UNSET = ("PYTHONUNBUFFERED", "PYTHONOPTIMIZE", "PYTHONINSPECT", "PYTHONWARNINGS", "PYTHONSAFEPATH")


class Program(NamedTuple):
    command: tuple[str, ...]
    warm: bool = False  # a script for our own interpreter, forked from one already started


def own_code(flags: str, module: str, *arguments: str) -> tuple[str, ...]:
    """The command that calls `serve` in one of our modules, and leaves sys.path as it was."""
    script = (
        "import sys; sys.path.insert(0, sys.argv[1]); import ojsuite; del sys.path[0]; "
        f"from ojsuite.{module} import serve; serve(*sys.argv[2:])"
    )
    return sys.executable, flags, "-c", script, str(Path(__file__).parents[2]), *arguments


class Worker:
    """A running worker.py, for any program or for the one script that it keeps warm."""

    def __init__(self, warm: str, scratch: Path) -> None:
        command = own_code("-P", "run.warm", warm) if warm else own_code("-ISB", "run.worker")
        environment = {name: value for name, value in os.environ.items() if name not in UNSET}
        environment.update(TMPDIR=str(scratch), PYTHONDONTWRITEBYTECODE="1")
        (their_in, requests), (replies, their_out) = os.pipe(), os.pipe()
        self.pid = os.posix_spawn(
            sys.executable,
            command,
            environment,
            file_actions=[
                # By way of 0 and 1, since either pipe may already have the other's number.
                (os.POSIX_SPAWN_DUP2, their_in, 0),
                (os.POSIX_SPAWN_DUP2, their_out, 1),
                (os.POSIX_SPAWN_DUP2, 0, wire.REQUESTS),
                (os.POSIX_SPAWN_DUP2, 1, wire.REPLIES),
                (os.POSIX_SPAWN_OPEN, 0, os.devnull, os.O_RDONLY, 0),
                (os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0),
            ],
            setpgroup=0,
            setsigmask=STOP_SIGNALS,
            setsigdef=(*STOP_SIGNALS, signal.SIGCHLD),
        )
        os.close(their_in)
        os.close(their_out)
        self.requests = os.fdopen(requests, "wb", buffering=0)
        self.replies = os.fdopen(replies, "rb")

    def ask(self, request: tuple[Any, ...]) -> tuple[Any, ...]:
        try:
            wire.send(self.requests, request)
            return wire.receive(self.replies)
        except (EOFError, BrokenPipeError):
            raise JudgeError(f"the judge's worker was killed running {request[0][-1]}") from None


class Lane:
    """A folder for the files of one run, and the workers that run it."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.scratch = folder / "cwd"
        self.workers: dict[str, Worker] = {}
        self.files: dict[str, Path] = {}
        folder.mkdir()
        self.scratch.mkdir()

    def worker(self, warm: str = "") -> Worker:
        if warm not in self.workers:
            self.workers[warm] = Worker(warm, self.scratch)
        return self.workers[warm]

    def file(self, name: str) -> Path:
        """A path that is free to be written. Replacing a file is quicker than truncating it."""
        path = self.files.get(name) or self.files.setdefault(name, self.folder / name)
        path.unlink(missing_ok=True)
        return path

    def new_folder(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self.folder))

    def run(
        self,
        program: Program,
        limits: Limits,
        arguments: Sequence[str | Path] = (),
        stdin: Path = NO_INPUT,
        stdout: Path | None = None,
        cwd: Path | None = None,
    ) -> Outcome:
        """Every path must be absolute, as the program starts in an empty folder unless told."""
        command = [*program.command, *map(str, arguments)]
        stdout = stdout or self.file("stdout")
        request = command, str(cwd or self.scratch), str(stdin), str(stdout), limits.for_worker
        reply = self.worker(command[1] if program.warm else "").ask(request)
        if len(reply) == 1:
            raise JudgeError(f"cannot start {command[0]}: {reply[0]}")
        self._renew_scratch()
        return Outcome(limits, stdout, *reply)

    def _renew_scratch(self) -> None:
        if os.access(self.scratch, os.R_OK | os.W_OK | os.X_OK) and not os.listdir(self.scratch):
            return
        if self.scratch.exists():  # moved aside first, in case some of it resists removal
            self.scratch.chmod(0o700)
            shutil.rmtree(self.scratch.replace(self.new_folder()), ignore_errors=True)
        self.scratch.mkdir()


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
