"""Refuse a problem that has tests which would not be judged, since AC would then be half true.

No list of names could be complete. So the rule is that tests come in twos: a pair of unused files
is a test, and one file alone is a stray.
"""

import os
import re
import zipfile
import zlib
from collections.abc import Collection
from pathlib import Path

from ojsuite.core.folders import LITTER
from ojsuite.core.messages import JudgeError, short_path, tr
from ojsuite.core.pairs import test_file
from ojsuite.core.saved import read_bytes
from ojsuite.problem.archive import DAMAGE, opened

# An IDE's project files come in twos as well, but begin as markup or a comment does.
MARKUP = rb"\s*[<\[{#%\\]"
ROLE = r"(?i)\.(std)?(in|out|ans|dat|sol|res|exp)\w*"
NUMBERS = rb"[-+.\d \t]*\d[ \t]*(\r|\n|$)"
OTHER_ARCHIVES = (b"Rar!", b"7z\xbc\xaf", b"\x1f\x8b", b"\xfd7zXZ", b"BZh9")
NAME_OF_DATA = r"(?i)data|test|case|sample|数据|测试|样例"


def refuse_unjudged(unused: Collection[Path], used: Collection[Path]) -> None:
    """`unused` are the files that are neither sources nor for people to read."""
    partners: dict[object, Path] = {}
    for file in unused:
        is_set_aside = file.name.startswith("-")  # as a Kattis package marks one
        if is_set_aside or not os.path.isfile(file) or not os.access(file, os.R_OK):
            continue
        start = read_bytes(file, 200)
        if _is_archive_of_tests(file, start, used):
            message = tr(
                "{file} holds tests that would not be judged; "
                "unpack it here, or move it out of the folder",
                file=short_path(file),
            )
            raise JudgeError(message)
        for key in _pairing_keys(file, start):
            if (other := partners.setdefault(key, file)) != file:
                message = tr(
                    "{one} and {other} look like a test, but would not be judged; name them as "
                    "the other tests are named, or move them out of the folder",
                    one=short_path(other),
                    other=short_path(file),
                )
                raise JudgeError(message)


def _pairing_keys(file: Path, start: bytes) -> list[object]:
    """Partners have one stem, as 2.dat and 2.sol; or hold numbers and have one, as q2 and a2."""
    keys: list[object] = []
    is_text = start and b"\0" not in start and not re.match(MARKUP, start)
    if is_text or re.fullmatch(ROLE, file.suffix):
        keys.append(file.with_suffix(""))
    if (numbers := re.findall(r"\d+", file.name)) and re.match(NUMBERS, start):
        keys.append((file.parent, *numbers))
    return keys


def _is_archive_of_tests(file: Path, start: bytes, used: Collection[Path]) -> bool:
    if start.startswith(OTHER_ARCHIVES) or file.suffix.lower() == ".tar":
        stem = file.name.partition(".")[0]  # only the name can tell
        return bool(re.search(NAME_OF_DATA, stem)) and not (file.parent / stem).is_dir()
    if not zipfile.is_zipfile(file):
        return False
    try:
        with opened(file) as archive:
            packed = [one for one in archive.infolist() if _is_named_as_input(one.filename)]
    except DAMAGE:
        return False
    sizes = {one.file_size for one in packed}
    alike = [path for path in used if os.path.isfile(path) and path.stat().st_size in sizes]
    return not {one.CRC for one in packed} <= set(map(_crc, alike))


def _is_named_as_input(entry: str) -> bool:
    path = Path(os.devnull, entry.replace("\\", "/").lstrip("/"))  # where no file can be
    if any(part.startswith(".") or part in LITTER for part in path.parts) or not entry.strip("/\\"):
        return False
    file = test_file(Path(os.devnull), path)
    return file.is_input if file else path.suffix.lower() in (".input", ".dat")


def _crc(path: Path) -> int:
    crc = 0
    with path.open("rb") as file:
        while chunk := file.read(1 << 16):
            crc = zlib.crc32(chunk, crc)
    return crc
