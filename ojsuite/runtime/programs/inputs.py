"""What a build read besides its sources, so that a cached one is used only while that holds."""

import marshal
import os
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from ojsuite.runtime.programs.cache import stamp
from ojsuite.runtime.system.native import native

RECORD = "build.record"
HEADER_SUFFIXES = (".h", ".hpp", ".hh")
PATH_VARIABLES = ("CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH")
FLAG_PREFIX = r"^(-I|-isystem|-iquote|-idirafter|-include|-L|@)"


class Record(NamedTuple):
    """What is kept beside a build."""

    stamps: dict[str, tuple[int, ...] | None]
    # A new file in a folder that is searched can hide one that was read.
    listings: dict[str, list[str]]
    headers: Sequence[str] = ()  # those of the files that are the user's own
    warnings: str = ""
    main_class: str = ""

    def is_older_than(self, nanoseconds: int) -> bool:
        """If not, a file may have changed after it was read, or might again without a trace."""
        stamps = filter(None, self.stamps.values())
        times = [time for _, _, modified, changed in stamps for time in (modified, changed)]
        return all(time + _tick(time) < nanoseconds for time in times)


def _tick(nanoseconds: int) -> float:
    """How long a file's time may stand still: 20 ms, or 2 s on a disk that keeps whole seconds."""
    return 2e7 if nanoseconds % 10**9 else 2e9


def write_record(record: Record, folder: Path) -> None:
    (folder / RECORD).write_bytes(marshal.dumps(record._asdict()))


def read_record(folder: Path) -> Record | None:
    """Return the folder's record, if it is whole and all that it says still holds."""
    try:
        record = Record(**marshal.loads((folder / RECORD).read_bytes()))
    except (OSError, ValueError, EOFError, TypeError):
        return None
    now = record_of(record.stamps, record.listings)
    return record if (now.stamps, now.listings) == (record.stamps, record.listings) else None


def record_of(files: Iterable[str], folders: Iterable[str]) -> Record:
    stamps = {file: stamp(file) for file in files}
    names = set(os.sep.join(stamps).split(os.sep))

    def matters(name: str) -> bool:
        return name in names or name.endswith(HEADER_SUFFIXES)

    return Record(stamps, {folder: list(filter(matters, _listing(folder))) for folder in folders})


def _listing(folder: str) -> list[str]:
    try:
        return sorted(os.listdir(folder))
    except OSError:
        return []


def named_paths(flags: Iterable[str], here: Path) -> list[str]:
    """Return the files and folders that the flags, or the environment, send the compiler to."""
    words = [re.sub(FLAG_PREFIX, "", flag) for flag in flags]
    for variable in PATH_VARIABLES:
        words += os.environ.get(variable, "").split(os.pathsep)
    return [str(here / word) for word in words if word and not word.startswith("-")]


def asked_for(files: Iterable[Path], flags: Iterable[str]) -> set[str]:
    """Return the names that `__has_include` may be given. No compiler lists the missing ones."""
    text = b"\n".join(file.read_bytes() for file in files)
    if b"__has_include" not in text:
        return set()
    lines = re.findall(r"(?m)^\s*#.*", os.fsdecode(text).replace("\\\n", " "))
    return set(re.findall(r'["<]([^"<>\0\n]+)[">]', "\n".join([*lines, *flags])))


def listed_in(depfile: Path, here: Path) -> list[str]:
    """Return the files that a compiler says it read, in make's syntax."""
    text = depfile.read_text(native.PATH_ENCODING, "surrogateescape").replace("\\\n", " ")
    words = re.findall(r"(?:\\ |[^ \n])+", text.partition("\n")[0].partition(": ")[2])
    # A ".." is left in, since after a link it leads elsewhere than it seems to.
    return [str(here / re.sub(r"\\([ #:])|\$(\$)", r"\1\2", word)) for word in words]
