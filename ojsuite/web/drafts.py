"""The file that the editor shows. Other programs and other tabs may write it at any time.

How nothing is lost. The page has a copy of the last text that it showed or saved, and if the file
is found to hold anything else, that copy becomes an attempt. Each save names the version that it
was typed over, and if the file has moved on, the saved text becomes an attempt instead. Either
way the editor then shows the file, and offers the attempt.
"""

import math
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from charset_normalizer import from_bytes

from ojsuite.core.messages import JudgeError, short_path, tr
from ojsuite.course import attempts
from ojsuite.course.languages import STARTERS
from ojsuite.problem.preferences import read_preferences

MOST_BYTES = 1 << 20
ABSENT, UNREADABLE = "absent", "unreadable"  # These are versions too.
being_judged: set[Path] = set()


class Draft(NamedTuple):
    text: str | None  # None if the editor has it already
    version: str = ""
    encoding: str = "utf_8"
    has_crlf: bool = False
    obstacle: str = ""  # why it may not be edited here
    kept: str = ""  # the name of the attempt that holds what it replaces


def decode_source(data: bytes) -> Draft:
    # A program is no prose, so no reading is refused for how messy it looks.
    readings = from_bytes(data, cp_isolation=["utf_8", "gb18030"], threshold=math.inf)
    # New files are saved as UTF-8, so that reading must win wherever it is possible.
    found = min(readings, key=lambda reading: reading.encoding != "utf_8", default=None)
    if found is None:
        obstacle = tr("This file is in neither UTF-8 nor GBK. To edit it here, save it as UTF-8.")
        return Draft(data.decode(errors="replace"), obstacle=obstacle)
    encoding = "utf_8_sig" if found.bom and found.encoding == "utf_8" else found.encoding
    return Draft(data.decode(encoding), encoding=encoding, has_crlf=b"\r\n" in data)


def read_source(file: Path) -> bytes:
    """Return what the file holds, or else what a new one starts with."""
    if not file.exists():
        template = read_preferences().template
        if not template or template.suffix != file.suffix or not template.is_file():
            return STARTERS[file.suffix]
        file = template
    if file.stat().st_size > MOST_BYTES:
        raise JudgeError(too_large(file))
    return file.read_bytes()


def too_large(file: Path) -> str:
    return tr("{file} may have at most 1 MB here", file=short_path(file))


def read(file: Path, folder: Path, base: str = "") -> Draft:
    """`folder` has the attempts, and `base` is the version that the editor holds, if any."""
    data, obstacle = b"", ""
    try:
        data = read_source(file)
        version = attempts.version_of(data) if file.exists() else ABSENT
    except (JudgeError, OSError) as error:
        version, obstacle = UNREADABLE, str(error)
    if version == base or (base and version == ABSENT):
        return Draft(None, version)
    last = attempts.last_text(folder, file.suffix)
    old = last.read_bytes() if last.exists() else b""
    kept = attempts.keep(folder, file.suffix, old) if old != data else ""
    if old != data and version not in (ABSENT, UNREADABLE):
        with suppress(OSError):  # A file in a read-only folder can still be shown and judged.
            if not data.isascii():  # A little GBK can be valid UTF-8 too, and so be misread.
                attempts.keep(folder, file.suffix, data)
            write(last, data)
    draft = Draft("", obstacle=obstacle) if obstacle else decode_source(data)
    kept = attempts.find(folder, file.suffix, base) if base else kept
    return draft._replace(version=version, kept=kept)


def save(file: Path, folder: Path, data: bytes, base: str) -> Draft:
    """Save what was typed over the version `base`, and return what the file then holds."""
    if len(data) > MOST_BYTES:
        raise JudgeError(too_large(file))
    now, version = read(file, folder), attempts.version_of(data)
    if now.obstacle or now.version not in (base, version, ABSENT):
        return now._replace(kept=attempts.keep(folder, file.suffix, data))
    write(file, data)
    write(attempts.last_text(folder, file.suffix), data)
    return Draft(None, version)


def bring_back(file: Path, folder: Path, attempt: Path) -> None:
    if file.exists():
        attempts.keep(folder, file.suffix, file.read_bytes())
        read(file, folder)  # It is now the last text, which the editor will offer.
    write(file, attempt.read_bytes())


@contextmanager
def held(file: Path) -> Iterator[None]:
    """What is typed meanwhile waits in the browser, so it changes neither verdict nor cause."""
    being_judged.add(file)
    try:
        yield
    finally:
        being_judged.remove(file)


def write(file: Path, data: bytes) -> None:
    """Whole or not at all, even if the server is killed meanwhile."""
    file = file.resolve()
    file.parent.mkdir(parents=True, exist_ok=True)
    fresh = file.with_name(f".{file.name}.{os.getpid()}")
    try:
        fresh.write_bytes(data)
        if file.exists():
            shutil.copymode(file, fresh)
        fresh.replace(file)
    finally:
        fresh.unlink(missing_ok=True)
