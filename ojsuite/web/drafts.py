"""The file that the editor shows. Other programs and other tabs may write it at any time.

Each save names the version that it was typed over, and is refused if the file has moved on.
"""

import codecs
import hashlib
import os
import shutil
from pathlib import Path
from typing import NamedTuple

from ojsuite.core.messages import JudgeError, short_path, tr
from ojsuite.problem.preferences import read_preferences
from ojsuite.web import attempts

MOST_BYTES = 1 << 20
ABSENT = "absent"
STARTERS = {
    ".cpp": b"#include <bits/stdc++.h>\nusing namespace std;\n\nint main() {\n    \n}\n",
    ".py": b"",
}


class Draft(NamedTuple):
    text: str
    version: str
    obstacle: str = ""  # why it may not be edited here


class Conflict(Exception):
    """Both texts have been kept. The argument is the version that the file has now."""


def source_of(file: Path) -> bytes:
    """What is judged: the file, or else what a new one starts with."""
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


def read(file: Path) -> Draft:
    try:
        data = source_of(file)
    except (JudgeError, OSError) as error:
        return Draft("", "unreadable", str(error))
    version = hashlib.sha256(data).hexdigest() if file.exists() else ABSENT
    try:
        return Draft(data.decode("utf-8-sig"), version)
    except UnicodeDecodeError:
        obstacle = tr(
            "{file} is not saved as UTF-8, so it cannot be edited here without damage. "
            "You can still judge it; to edit it here, save it as UTF-8",
            file=short_path(file),
        )
        return Draft(data.decode(errors="replace"), version, obstacle)


def save(file: Path, text: str, base: str, kept: Path, is_chosen: bool = False) -> str:
    """Returns the new version. `is_chosen` says that the user has preferred it in a conflict."""
    now, old = read(file), source_of(file)
    data = text.replace("\n", "\r\n" if b"\r\n" in old else "\n").encode()
    data = codecs.BOM_UTF8 * old.startswith(codecs.BOM_UTF8) + data
    is_stale = now.version != base or (now.obstacle and not is_chosen)
    if is_stale and now.version != ABSENT and data != old:
        for either in (old, data):
            attempts.keep(kept, file.suffix, either)
        raise Conflict(now.version)
    write(file, data)
    return hashlib.sha256(data).hexdigest()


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
