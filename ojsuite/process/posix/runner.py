"""The judge's end of a worker, and the other things that `native` must offer."""

import errno
import marshal
import os
import re
import resource
import signal
import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from ojsuite.model import JudgeError
from ojsuite.process.launch import Launch, Outcome, Pipe, inherited_environment, own_code
from ojsuite.text import tr, translated

NAME, EXECUTABLE_SUFFIX = "posix", ""
PATH_ENCODING = sys.getfilesystemencoding()
OUT_OF_ROOM = rb"(?i)memory|alloc|heap|thread|failed to map|could not reserve"


class Runner:
    """A running worker.py, for any program or for the one script that it keeps warm."""

    def __init__(self, warm: str) -> None:
        if warm:
            command = own_code("-P", "process.posix.warm", warm)
        else:
            command = own_code("-ISB" if sys.dont_write_bytecode else "-IS", "process.posix.worker")
        self.socket, theirs = socket.socketpair()
        self.replies = self.socket.makefile("rb")
        try:
            self.worker = subprocess.Popen(
                [*command, str(theirs.fileno())],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                pass_fds=[theirs.fileno()],
                env=inherited_environment(),
                start_new_session=True,
            )
        except OSError:
            raise JudgeError(
                tr("cannot start a worker; try a smaller -j, or see `ulimit -a`")
            ) from None
        finally:
            theirs.close()
        _runners.append(self)

    def run(self, launch: Launch, scratch: Path, partner: "Runner | None") -> Outcome:
        limits, stdin, stdout = launch.limits, launch.stdin, launch.stdout
        request = (
            launch.command,
            {"TMPDIR": str(scratch), **launch.environment},
            str(launch.folder or scratch),
            str(stdin.path if isinstance(stdin, Pipe) else stdin),
            f"{scratch}.stdin",
            str(stdout.path if isinstance(stdout, Pipe) else stdout),
            (limits.seconds, limits.wall_seconds, limits.memory_kb, limits.output_bytes),
            limits.stack_bytes,
            partner.worker.pid if partner else 0,
            str(launch.stop or ""),
        )
        try:
            self.socket.sendall(marshal.dumps(marshal.dumps(request)))
            reply = marshal.loads(marshal.load(self.replies))
        except (EOFError, ConnectionError):
            running = launch.command[-1]
            raise JudgeError(
                tr("the judge's worker was killed running {running}", running=running)
            ) from None
        if len(reply) == 1:
            raise JudgeError(
                tr("cannot start {program}: {reason}", program=launch.command[0], reason=reply[0])
            )
        outcome = Outcome(limits, *reply)
        return _explained(outcome) if outcome.code and not outcome.killed_for else outcome


_runners: list[Runner] = []


def end_runners() -> None:
    """End every runner and what it runs. Lanes may still be at work, if a signal has come."""
    while _runners:
        runner = _runners.pop()
        with suppress(OSError):  # it has been killed
            runner.socket.shutdown(socket.SHUT_WR)
        runner.worker.wait()


def _explained(outcome: Outcome) -> Outcome:
    """Name the signal, and any hard limit of the user's shell that could have ended the run."""
    limits, number = outcome.limits, -outcome.code
    if number > 0:
        name = {known.value: known.name for known in signal.Signals}.get(
            number, tr("signal {number}", number=number)
        )
        outcome = outcome._replace(
            crash=tr(
                "killed by {name} ({meaning})",
                name=name,
                meaning=translated(signal.strsignal(number) or ""),
            )
        )
    # Python and Java ignore SIGXFSZ, and fail with this error instead.
    too_large = number == signal.SIGXFSZ or os.strerror(errno.EFBIG).encode() in outcome.stderr
    no_room = number == signal.SIGSEGV or bool(re.search(OUT_OF_ROOM, outcome.stderr))
    for flag, kind, needed, is_symptom in (
        ("f", resource.RLIMIT_FSIZE, limits.output_bytes, too_large),
        ("t", resource.RLIMIT_CPU, limits.seconds + 1, number in (signal.SIGKILL, signal.SIGXCPU)),
        ("s", resource.RLIMIT_STACK, limits.stack_bytes, number == signal.SIGSEGV),
        ("v", resource.RLIMIT_AS, sys.maxsize, no_room),  # Java reserves far more than it uses
        ("d", resource.RLIMIT_DATA, sys.maxsize, no_room),
        ("u", resource.RLIMIT_NPROC, 256, os.strerror(errno.EAGAIN).encode() in outcome.stderr),
    ):
        if is_symptom and 0 <= resource.getrlimit(kind)[1] < needed:
            return outcome._replace(
                hindrance=tr("this shell's hard limit `ulimit -H{flag}`", flag=flag)
            )
    return outcome._replace(killed_for="output") if too_large else outcome


@contextmanager
def on_one_core(number: int, *runners: Runner) -> Iterator[None]:
    """Keep this thread and the runners, with all that they start, to one core.

    A program pays for waking another, and several times as much if that is on another core.
    """
    cores = sorted(os.sched_getaffinity(0)) if sys.platform == "linux" else []
    pids = [0, *(runner.worker.pid for runner in runners)] if cores else []
    for pid in pids:
        os.sched_setaffinity(pid, [cores[(os.getpid() + number) % len(cores)]])
    try:
        yield
    finally:
        for pid in pids:
            os.sched_setaffinity(pid, cores)


def pipe(path: Path) -> Pipe:
    """A pipe that a worker can open by its name."""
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


def within_address_space(kilobytes: int) -> tuple[str, ...]:
    """The words before a command that keep it from asking for more, touched or not."""
    return "/bin/sh", "-c", f'ulimit -v {kilobytes} 2>/dev/null; exec "$0" "$@"'


def machine_kb() -> int:
    return os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") // 1024


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def quote(word: str) -> str:
    """The word as it is typed in a shell."""
    return word if re.fullmatch(r"[\w@%+=:,./-]+", word) else "'" + word.replace("'", "'\\''") + "'"


def display_language() -> str:
    """Here only the locale tells."""
    return ""


def prepare_terminal() -> None:
    """Terminals here need nothing."""
