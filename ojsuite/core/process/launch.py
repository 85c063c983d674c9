"""The interface to processes: a Program is launched by a Runner, and an Outcome comes out."""

import os
import re
import sys
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from ojsuite.core.messages import tr
from ojsuite.core.text import decode

NO_INPUT = Path(os.devnull)
# No site sets these, and they would change a program's speed or its meaning. Those that say where
# Python and its libraries are stay.
UNSET = (
    r"(PYTHON(?!PATH$|HOME$|USERBASE$|NOUSERSITE$|PLATLIBDIR$)|PYPY_|MALLOC_).*|.*JAVA.*_OPTIONS"
    r"|NODE_OPTIONS|GLIBC_TUNABLES|RUST_MIN_STACK|GOGC|GODEBUG|GOMAXPROCS"
)

# The user's own could have a program read 1.25 as 1,25, or a test as GBK.
LOCALE = {"LC_ALL": "C.UTF-8", "LANG": "C.UTF-8", "LANGUAGE": ""}
# PyPy would let its garbage grow with the processor's cache, and get MLE only on some machines.
PYPY_GARBAGE = {"PYPY_GC_NURSERY": "4MB"}


class Limits(NamedTuple):
    seconds: float = 1
    memory_mb: float = 256
    output_mb: float = 64
    stack_mb: float = 2048  # or the memory limit, if that is less
    idle_seconds: float | None = None

    @property
    def wall_seconds(self) -> float:
        """How long a program may be asleep or blocked."""
        return self.idle_seconds or max(3 * self.seconds, 1)

    @property
    def memory_kb(self) -> int:
        return int(self.memory_mb * 2**10)

    @property
    def output_bytes(self) -> int:
        return int(self.output_mb * 2**20)

    @property
    def disk_bytes(self) -> int:
        """For all the files that a program writes."""
        return 4 * max(self.output_bytes, 2**20)

    @property
    def stack_bytes(self) -> int:
        return int(min(self.stack_mb, self.memory_mb) * 2**20)


class Pipe(NamedTuple):
    reader: int
    writer: int
    path: Path  # where pipes have names


class Launch(NamedTuple):
    """Every path must be absolute, as the program starts in an empty folder unless told."""

    command: tuple[str, ...]
    limits: Limits
    stdin: Path | Pipe = NO_INPUT
    stdout: Path | Pipe = NO_INPUT
    folder: Path | None = None
    files: tuple[tuple[Path, str], ...] = ()  # files or folders to copy in, each under a name
    environment: Mapping[str, str] = {}
    warm: bool = False  # a script for our own interpreter, which may be forked from a running one
    output_file: str = ""  # that it is to write in its folder, in place of stdout
    stop: Path | None = None  # it is killed once this file exists
    on_start: Callable[[], None] = lambda: None  # called once it has its stdout, if that is a pipe


class Outcome(NamedTuple):
    limits: Limits
    code: int
    killed_for: str  # "output", "files", "memory", "cpu", "wall", "stop", "flood" or ""
    cpu_seconds: float
    wall_seconds: float
    memory_kb: int
    output_bytes: int  # of stdout, or of its largest file
    stderr: bytes  # its two ends, if it was long
    has_read: bool = False  # from stdin, if that is a file
    is_memory_a_bound: bool = False  # it is the worker's size, and the program used no more
    crash: str = ""  # the system's words for how it died
    hindrance: str = ""  # a limit that is not ours, and that may be what stopped it

    @property
    def limit_passed(self) -> str:
        limits = self.limits
        passed = {
            "output": self.output_bytes > limits.output_bytes,
            "memory": self.memory_kb > limits.memory_kb,
            "cpu": self.cpu_seconds > limits.seconds,
        }
        if self.killed_for == "wall" and passed["cpu"]:  # without /proc, it ends loops too
            return "cpu"
        return self.killed_for or next((limit for limit in passed if passed[limit]), "")

    @property
    def ending(self) -> str:
        return self.crash or tr("exit code {code}", code=self.code)

    @property
    def failure(self) -> str:
        """Why the run failed, whatever it printed; empty if it ended well."""
        limits = self.limits
        match self.limit_passed:
            case "output":
                return tr("output over the limit of {output_mb:g} MB", output_mb=limits.output_mb)
            case "files":
                most = limits.disk_bytes / 2**20
                return tr("its files together are over the limit of {most:g} MB", most=most)
            case "memory":
                peak = self.memory_kb / 1024
                return tr(
                    "memory over the limit of {memory_mb:g} MB (reached {peak:.1f} MB)",
                    memory_mb=limits.memory_mb,
                    peak=peak,
                )
            case "cpu":
                used = self.cpu_seconds
                return tr(
                    "CPU time over the limit of {seconds:g} s (reached {used:.3f} s)",
                    seconds=limits.seconds,
                    used=used,
                )
            case "wall":
                seconds = limits.wall_seconds
                return tr(
                    "wall time over the limit of {seconds:g} s: it was asleep or blocked",
                    seconds=seconds,
                )
            case "flood":
                return tr("it kept writing, without reading the replies, until time ran out")
        if self.hindrance:
            return tr(
                "{ending}, perhaps only because of {hindrance}",
                ending=self.ending,
                hindrance=self.hindrance,
            )
        return self.ending if self.code else ""

    def complaint(self) -> str:
        """For an error about a helper program: how it failed, and its last words."""
        last_words = decode(self.stderr).strip().splitlines()[-1:]
        return ": ".join([self.failure, *last_words]) if self.failure else ""


class Runner(Protocol):
    """The seam for systems: it runs one program at a time, under limits, and measures it."""

    def run(self, launch: Launch, scratch: Path, partner: Any) -> Outcome:  # noqa: ANN401
        """Time that the program spends waiting for a partner's is not held against it."""

    def stop(self) -> None:
        """Have it end, with all that it runs. Another thread may still be using it."""

    def wait(self) -> None: ...


def inherited_environment() -> dict[str, str]:
    kept = {name: value for name, value in os.environ.items() if not re.fullmatch(UNSET, name)}
    return kept | {"PYTHONDONTWRITEBYTECODE": "1"}


def own_code(flags: str, module: str, *arguments: str) -> tuple[str, ...]:
    """The command that calls `serve` in one of our modules, and leaves sys.path as it was."""
    script = (
        "import sys; sys.path.insert(0, sys.argv[1]); import ojsuite; del sys.path[0]; "
        f"from ojsuite.{module} import serve; serve(*sys.argv[2:])"
    )
    return sys.executable, flags, "-c", script, str(Path(__file__).parents[3]), *arguments


class Program(NamedTuple):
    """The seam for languages: a command to run, however it was built."""

    command: tuple[str, ...]
    warm: bool = False
    environment: Mapping[str, str] = {}
    files: tuple[tuple[Path, str], ...] = ()  # what it finds in its working folder
    out_of_memory: str = ""  # what its runtime says when it gives up short of our limit
    reserved_kb: int = 0  # by its global arrays, where that counts though they are never touched
    cap: Callable[[int], tuple[str, ...]] | None = None  # words that hold it to so many KB
    warnings: str = ""
    headers: tuple[Path, ...] = ()  # the user's other files that went into it
    stop: Path | None = None  # as in a Launch

    def launch(
        self,
        limits: Limits,
        arguments: Sequence[str | Path] = (),
        stdin: Path = NO_INPUT,
        stdout: Path = NO_INPUT,
        files: Sequence[tuple[Path, str]] = (),
    ) -> Launch:
        cap = self.cap(limits.memory_kb) if self.cap else ()
        return Launch(
            command=(*cap, *self.command, *map(str, arguments)),
            limits=limits,
            stdin=stdin,
            stdout=stdout,
            files=(*self.files, *files),
            environment={**LOCALE, **PYPY_GARBAGE, **self.environment},
            warm=self.warm,
            stop=self.stop,
        )
