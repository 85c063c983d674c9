"""A lane runs one program at a time, through a worker, in a scratch folder of its own."""

import os
import shutil
import signal
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from ojsuite.model import JudgeError, Limits
from ojsuite.run import wire
from ojsuite.run.outcome import Outcome

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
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
