"""What a build is given, and what it gives."""

import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from ojsuite.model import JudgeError, Limits
from ojsuite.process.launch import LOCALE, NO_INPUT, Launch
from ojsuite.process.native import native


class CompileError(Exception):
    """The compiler's message."""


class Unsupported(JudgeError):
    """The language is unknown, or its compiler is not installed."""


class Toolchain(NamedTuple):
    python: str = sys.executable
    std: str = ""  # of C or of C++; it applies to the one that it names
    checked: bool = False
    flags: tuple[str, ...] | None = None  # for C and C++, in place of all that the user has set
    edition: str = "2021"  # of Rust
    environment: Mapping[str, str] = {}  # for the program
    counts_untouched: bool = False  # memory that C or C++ has asked for
    probe: tuple[str, ...] = ()  # more flags, for which no header of their own is precompiled


class Program(NamedTuple):
    command: tuple[str, ...]
    warm: bool = False
    environment: Mapping[str, str] = {}
    files: tuple[tuple[Path, str], ...] = ()  # what it finds in its working folder
    out_of_memory: str = ""  # what its runtime says when it gives up short of our limit
    reserved_kb: int = 0  # by its global arrays, where that counts though they are never touched
    counts_untouched: bool = False
    warnings: str = ""
    headers: tuple[Path, ...] = ()  # the user's other files that went into it

    def launch(
        self,
        limits: Limits,
        arguments: Sequence[str | Path] = (),
        stdin: Path = NO_INPUT,
        stdout: Path = NO_INPUT,
        files: Sequence[tuple[Path, str]] = (),
    ) -> Launch:
        cap = native.within_address_space(limits.memory_kb) if self.counts_untouched else ()
        return Launch(
            command=(*cap, *self.command, *map(str, arguments)),
            limits=limits,
            stdin=stdin,
            stdout=stdout,
            files=(*self.files, *files),
            environment={**LOCALE, **self.environment},
            warm=self.warm,
        )
