"""What a build is given, and what it gives."""

import sys
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from ojsuite.core.messages import JudgeError
from ojsuite.core.process.launch import Limits


class CompileError(Exception):
    """The compiler's message."""


class Unsupported(JudgeError):
    """The language is unknown, or its compiler is not installed."""


class Toolchain(NamedTuple):
    python: str = sys.executable
    std: str = ""  # of C or of C++; it applies to the one that it names
    checked: bool = False
    flags: tuple[str, ...] | None = None  # for C and C++, in place of all that the user has set
    compiler: str = ""  # in place of the table's, if it is installed and the user names no other
    edition: str = "2021"  # of Rust
    environment: Mapping[str, str] = {}  # for the program
    counts_untouched: bool = False  # memory that C or C++ has asked for
    probe: tuple[str, ...] = ()  # more flags, for which no header of their own is precompiled


# For the programs that are not on trial: compilers, generators and reference solutions.
HELPER_LIMITS = Limits(seconds=60, memory_mb=2048, output_mb=1024)


class Source(NamedTuple):
    """A program's file or folder. The other fields are what a package may say about it."""

    path: Path
    language: str = ""
    entry: str = ""
    constants: tuple[tuple[str, str], ...] = ()  # text to replace in its files
    include: Path | None = None  # holds, for each language, files to lay over it
    cpp: str = ""  # the standard to try first, if it is in C++
