"""The runner for Linux and other POSIX systems: the judge's end of a worker."""

import errno
import marshal
import os
import re
import resource
import signal
import socket
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from ojsuite.core.messages import JudgeError, tr, translated
from ojsuite.core.process.launch import Launch, Outcome, Pipe, inherited_environment, own_code

OUT_OF_ROOM = rb"(?i)memory|alloc|heap|thread|failed to map|could not reserve"


class WorkerRunner:
    def __init__(self, command: tuple[str, ...] = ()) -> None:
        """`command` starts a worker, if not the plain one."""
        flags = "-ISB" if sys.dont_write_bytecode else "-IS"
        command = command or own_code(flags, "core.process.worker")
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

    def stop(self) -> None:
        with suppress(OSError):  # it has been killed
            self.socket.shutdown(socket.SHUT_WR)

    def wait(self) -> None:
        self.worker.wait()

    def run(self, launch: Launch, scratch: Path, partner: "WorkerRunner | None") -> Outcome:
        limits, stdin, stdout = launch.limits, launch.stdin, launch.stdout
        request = (
            launch.command,
            {"TMPDIR": str(scratch), **launch.environment},
            str(launch.folder or scratch),
            str(scratch),
            str(stdin.path if isinstance(stdin, Pipe) else stdin),
            str(stdout.path if isinstance(stdout, Pipe) else stdout),
            (limits.seconds, limits.wall_seconds, limits.memory_kb, limits.output_bytes),
            limits.stack_bytes,
            limits.disk_bytes,
            partner.worker.pid if partner else 0,
            str(launch.stop or ""),
        )
        try:
            self.socket.sendall(marshal.dumps(marshal.dumps(request)))
            while not (reply := marshal.loads(marshal.load(self.replies))):
                launch.on_start()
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
