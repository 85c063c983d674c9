"""The small process that starts, watches and ends each program.

How this works. A child's peak memory, as the kernel reports it, is never below its parent's. So
programs are started not by the judge but by this worker, which imports little and never holds
test data. For each request it:

1. takes on the program's files and resource limits itself, and starts a child that inherits them;
2. sleeps until the child exits, waking every 10 ms to add up the CPU time and memory of all
   its descendants. Memory is watched rather than capped, since RLIMIT_AS breaks Java and
   large thread stacks. Stderr is a pipe, of which only the two ends are kept, because in a
   file it would count against RLIMIT_FSIZE;
3. kills and reaps whatever is left, and replies with the figures.

The wall clock runs only while no thread, of the program or, in a dialogue, of its partner or of
the judge, wants a core. So a busy machine causes no time-out, and nor does a slow
interactor.

The worker has its own session and blocks signals. Requests and replies are marshalled tuples
on a socket, each wrapped as bytes so that it is read in one piece. In a dialogue, an empty reply
first says that the program has started. The worker ends when the socket closes, so it clears up
however the judge goes.
"""

import _signal as signal  # type: ignore[import-not-found]  # `signal` would import enum
import marshal
import os
import resource
import select
import time

from ojsuite.core.process import system

TYPE_CHECKING = False  # importing typing would grow the worker
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Start = Callable[[tuple[str, ...], dict[str, str]], int]  # gives the process

POLL_SECONDS = 0.01
STDERR_END = 1 << 15  # bytes kept from each end
FLOOR_SLACK_KB = 512  # the kernel's counts of pages are not exact
REAP_SECONDS = 5  # a set-uid leftover cannot be killed, and must not hang the judge
ENVIRONMENT = dict(os.environb)
# Naming them all spares the child from asking about each one.
CATCHABLE_SIGNALS = tuple(signal.valid_signals() - {signal.SIGKILL, signal.SIGSTOP})


def spawn(command: tuple[str, ...], variables: dict[str, str]) -> int:
    environment = ENVIRONMENT | {os.fsencode(k): os.fsencode(v) for k, v in variables.items()}
    return os.posix_spawn(
        command[0], command, environment, setpgroup=0, setsigmask=(), setsigdef=CATCHABLE_SIGNALS
    )


def serve(socket: str, start: "Start" = spawn) -> None:
    """Answer requests until the judge goes. `socket` is the number of a descriptor."""
    judge = int(socket)
    os.set_inheritable(judge, False)
    signal.pthread_sigmask(signal.SIG_BLOCK, (signal.SIGINT, signal.SIGTERM, signal.SIGHUP))
    for number in (signal.SIGPIPE, signal.SIGXFSZ, signal.SIGCHLD):  # any of them may be ignored
        signal.signal(number, signal.SIG_DFL)
    system.adopt_orphans()
    system.set_limit(resource.RLIMIT_CORE, 0)
    for kind in (resource.RLIMIT_AS, resource.RLIMIT_DATA, resource.RLIMIT_CPU):
        system.set_limit(kind, None)
    supervisor = Supervisor(start, judge)
    with open(judge, "rb") as requests, open(judge, "wb", closefd=False) as replies:
        try:
            while True:
                reply = supervisor.answer(marshal.loads(marshal.load(requests)))
                replies.write(marshal.dumps(marshal.dumps(reply)))
                replies.flush()
        except (EOFError, ConnectionError):
            os._exit(0)


class Supervisor:
    """Runs one program at a time, with all that it starts."""

    def __init__(self, start: "Start", requests: int) -> None:
        self.start, self.requests, self.floor_kb = start, requests, 0
        self.nothing = os.open(os.devnull, os.O_RDWR)
        self.errors, errors_in = os.pipe()
        _move(errors_in, 2)

    def answer(self, request: "tuple[Any, ...]") -> "tuple[Any, ...]":
        """The figures of the run, or just the reason why it could not start."""
        try:
            reply: tuple[Any, ...] = self.run(*request)
        except OSError as error:
            reply = (str(error),)
        for stream in (0, 1):  # if they are pipes, their other ends must see them close
            os.dup2(self.nothing, stream)
        return reply

    def run(
        self,
        command: tuple[str, ...],
        variables: dict[str, str],
        folder: str,
        scratch: str,
        stdin: str,
        stdout: str,
        limits: tuple[float, float, int, int],
        stack_bytes: int,
        disk_bytes: int,
        partner: int,
        stop: str,
    ) -> tuple[int, str, float, float, int, int, bytes, bool, bool]:
        self.cpu_limit, self.wall_limit, self.kb_limit, self.output_limit = limits
        self.status: int | None = None
        self.reaped_cpu = self.seen_cpu = self.joint_cpu = self.asleep = 0.0
        self.peak_kb = self.last_total_kb = 0
        self.stderr, self.any_left = b"", True
        self.partner, self.stop, self.scratch = partner, stop, scratch
        self.disk_limit = system.disk_use(scratch) + disk_bytes
        is_file = os.path.isfile(stdin)
        _move(_open(_copied(stdin, f"{scratch}.stdin") if is_file else stdin, os.O_RDONLY), 0)
        # In append mode, it cannot write over what the program adds through /dev/stdout.
        _move(_open(stdout, os.O_WRONLY | os.O_CREAT | os.O_APPEND), 1)
        os.set_blocking(2, True)  # the pipe outlives a run, and the last may have changed it
        os.chdir(folder)
        system.set_limit(resource.RLIMIT_STACK, stack_bytes)
        system.set_limit(resource.RLIMIT_FSIZE, self.output_limit + 1)
        began = time.monotonic()
        self.pid = self.start(command, variables)
        try:
            if partner:  # if the program closes its output, no copy of ours may keep the pipe open
                os.dup2(self.nothing, 1)
                os.write(self.requests, marshal.dumps(marshal.dumps(())))
            killed_for = self.watch(began)
            wall = time.monotonic() - began
        finally:
            if self.any_left or not system.ADOPTS_ORPHANS:
                self.end_all()
        while select.select([self.errors], [], [], 0)[0]:
            self.read_stderr()
        code = os.waitstatus_to_exitcode(signal.SIGKILL if self.status is None else self.status)
        cpu = max(self.reaped_cpu, self.seen_cpu)
        has_read = is_file and os.lseek(0, 0, os.SEEK_CUR) > 0
        if self.peak_kb > self.floor_kb:  # the floor only rises, so it is seldom read again
            self.floor_kb = system.own_peak_kb() + FLOOR_SLACK_KB
        is_floor = self.peak_kb <= self.floor_kb
        printed = os.fstat(1).st_size
        return code, killed_for, cpu, wall, self.peak_kb, printed, self.stderr, has_read, is_floor

    def watch(self, polled: float) -> str:
        """Wait for the exit and return "", or return the limit that was passed."""
        exited = system.exit_descriptor(self.pid)
        sources = [self.requests, self.errors] + ([] if exited is None else [exited])
        pause = POLL_SECONDS / 10 if exited is None else POLL_SECONDS
        try:
            while True:
                ready = select.select(sources, [], [], pause)[0]
                if self.requests in ready:
                    raise EOFError
                if self.errors in ready:
                    self.read_stderr()
                self.reap()
                if self.status is not None:
                    return "files" if self.has_too_many_files() else ""
                if (now := time.monotonic()) - polled >= POLL_SECONDS:
                    if passed := self.limit_passed(now - polled):
                        return passed
                    polled = now
        finally:
            if exited is not None:
                os.close(exited)

    def limit_passed(self, elapsed: float) -> str:
        family = {self.pid, *system.descendants(os.getpid())}
        cpu, largest_kb, total_kb, runnable = system.measure(family, self.kb_limit)
        if not self.seen_cpu:  # in case the worker itself is killed
            system.cap_cpu(self.pid, int(self.cpu_limit) + 2)
        if self.partner:  # short turns are too quick to catch either side awake, so CPU counts too
            others = {os.getppid(), *system.descendants(self.partner)}  # the judge relays
            theirs, _, _, is_awake = system.measure(others, 1 << 40)
            runnable |= is_awake or theirs + cpu > self.joint_cpu
            self.joint_cpu = theirs + cpu
        self.seen_cpu = self.reaped_cpu + cpu
        # A total must hold for two polls: just after vfork, the same pages show in two processes.
        self.peak_kb = max(self.peak_kb, largest_kb, min(total_kb, self.last_total_kb))
        self.last_total_kb = total_kb
        self.asleep += 0 if runnable else elapsed
        if os.fstat(1).st_size > self.output_limit:
            return "output"
        if self.has_too_many_files():
            return "files"
        if self.peak_kb > self.kb_limit:
            return "memory"
        if self.seen_cpu > self.cpu_limit:
            return "cpu"
        if self.stop and os.path.exists(self.stop):
            return "stop"
        return "wall" if self.asleep > self.wall_limit else ""

    def has_too_many_files(self) -> bool:
        return system.disk_use(self.scratch) > self.disk_limit

    def reap(self) -> None:
        """Collect the processes that have ended."""
        try:
            while (ended := os.wait4(-1, os.WNOHANG))[0]:
                pid, status, usage = ended
                self.reaped_cpu += usage.ru_utime + usage.ru_stime
                self.peak_kb = max(self.peak_kb, usage.ru_maxrss // system.MAXRSS_PER_KB)
                if pid == self.pid:
                    self.status = status
        except ChildProcessError:
            self.any_left = False

    def end_all(self) -> None:
        deadline = time.monotonic() + REAP_SECONDS
        _kill(-self.pid)
        while self.any_left and time.monotonic() < deadline:
            for pid in system.descendants(os.getpid()) or [-self.pid]:
                _kill(pid)
            time.sleep(0.001)
            self.reap()

    def read_stderr(self) -> None:
        self.stderr += os.read(self.errors, 65536)
        if len(self.stderr) > 2 * STDERR_END:
            self.stderr = self.stderr[:STDERR_END] + b"\n" + self.stderr[-STDERR_END:]


def _open(path: str, flags: int) -> int:
    descriptor = os.open(path, flags | os.O_NONBLOCK, 0o600)  # a pipe's other end may have gone
    os.set_blocking(descriptor, True)
    return descriptor


def _copied(path: str, copy: str) -> str:
    """Stdin is a copy, since a program can write to its input through /dev/stdin."""
    system.set_limit(resource.RLIMIT_FSIZE, None)
    if 0 <= resource.getrlimit(resource.RLIMIT_FSIZE)[1] < os.path.getsize(path):
        raise OSError("its input is over this shell's hard limit `ulimit -Hf`")
    reused = os.open(copy, os.O_WRONLY | os.O_CREAT)  # emptying it first would be slow
    with open(reused, "wb") as target, open(path, "rb") as original:
        while data := original.read(1 << 16):
            target.write(data)
        target.truncate()
    return copy


def _move(descriptor: int, to: int) -> None:
    os.dup2(descriptor, to)
    os.close(descriptor)


def _kill(pid: int) -> None:
    try:
        os.kill(pid, signal.SIGKILL)
    except (ProcessLookupError, PermissionError):
        return
