"""What `native` offers on Linux and other POSIX systems."""

import fcntl
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ojsuite.core.process.launch import Pipe, Runner, own_code
from ojsuite.core.process.runner import WorkerRunner


def start_runner(warm: str) -> Runner:
    """`warm` is the one script that it is to keep warm, if any."""
    return WorkerRunner(own_code("-P", "runtime.system.warm", warm) if warm else ())


NAME, EXECUTABLE_SUFFIX = "posix", ""
PATH_ENCODING = sys.getfilesystemencoding()


@contextmanager
def on_one_core(number: int, *runners: Runner) -> Iterator[None]:
    """Keep this thread and the runners, with all that they start, to one core.

    A program pays for waking another, and several times as much if that is on another core.
    """
    cores = sorted(os.sched_getaffinity(0)) if sys.platform == "linux" else []
    workers = [runner.worker.pid for runner in runners if isinstance(runner, WorkerRunner)]
    pids = [0, *workers] if cores else []
    for pid in pids:
        os.sched_setaffinity(pid, [cores[(os.getpid() + number) % len(cores)]])
    try:
        yield
    finally:
        for pid in pids:
            os.sched_setaffinity(pid, cores)


def pipe(path: Path) -> Pipe:
    """Return a pipe that a worker can open by its name."""
    os.mkfifo(path)
    reader = os.open(path, os.O_RDONLY | os.O_NONBLOCK)
    os.set_blocking(reader, True)
    return Pipe(reader, os.open(path, os.O_WRONLY), path)


def as_on_site(output: bytes) -> bytes:
    return output


def settle_output(path: Path) -> None:
    """Here a program's output is already what it would be on the site."""


def detach(command: tuple[str, ...]) -> None:
    """Start a program that may outlive the judge."""
    silence = [(os.POSIX_SPAWN_OPEN, stream, os.devnull, os.O_RDWR, 0) for stream in range(3)]
    os.posix_spawn(command[0], command, os.environ, file_actions=silence, setpgroup=0)


@contextmanager
def only_one_at(folder: Path) -> Iterator[None]:
    """Wait until no other process is in such a block for this folder."""
    handle = os.open(folder, os.O_RDONLY)
    try:
        fcntl.flock(handle, fcntl.LOCK_EX)
        yield
    finally:
        os.close(handle)


def within_address_space(kilobytes: int) -> tuple[str, ...]:
    """Return the words before a command that keep it from asking for more, touched or not."""
    return "/bin/sh", "-c", f'ulimit -v {kilobytes} 2>/dev/null; exec "$0" "$@"'


def machine_kb() -> int:
    return os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") // 1024


def lower_priority() -> None:
    """This process, and all that it starts, give way to others from now on."""
    os.nice(10)


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def quote(word: str) -> str:
    """The word as it is typed in a shell."""
    return word if re.fullmatch(r"[\w@%+=:,./-]+", word) else "'" + word.replace("'", "'\\''") + "'"


def display_language() -> str:
    """Here only the locale tells."""
    return ""


def extend_path() -> None:
    """Here compilers are installed on PATH."""


def prepare_terminal() -> None:
    """Terminals here need nothing."""
