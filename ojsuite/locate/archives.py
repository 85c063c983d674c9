"""Archives that stand for a folder, or that may hide tests."""

import os
import re
import zlib
from collections.abc import Callable, Collection
from pathlib import Path
from typing import TYPE_CHECKING

from ojsuite.core.folders import LITTER
from ojsuite.core.messages import JudgeError, short_path, tr
from ojsuite.core.pairs import test_file

if TYPE_CHECKING:
    from zipfile import ZipInfo

ZIPS = (".zip", ".kpp")
OTHER_ARCHIVES = (".rar", ".7z", ".tar", ".tgz", ".gz", ".xz", ".bz2")
NAME_OF_DATA = r"(?i)data|test|case|sample|数据|测试|样例"
NewFolder = Callable[[], Path]


def is_archive(path: Path) -> bool:
    return path.name.lower().endswith((*ZIPS, *OTHER_ARCHIVES)) and os.path.isfile(path)


def folder_for(archive: Path) -> Path:
    """Where it would be unpacked."""
    return archive.with_name(archive.stem.removesuffix(".tar") or archive.name)


def as_folder(place: Path, new_folder: NewFolder) -> Path:
    """Return a folder as it is. Unpack a zip into a scratch folder that bears its name."""
    if os.path.isdir(place):
        return place
    if not is_archive(place):
        raise JudgeError(tr("{folder} is not a folder", folder=short_path(place)))
    if place.suffix.lower() not in ZIPS:
        raise JudgeError(
            tr("{file} cannot be read here; unpack it, and name the folder", file=short_path(place))
        )
    from ojsuite.problem.archive import unpack

    return unpack(place, new_folder())


def listing(archive: Path) -> "dict[Path, ZipInfo] | None":
    """Return its files, at paths where no real file can be, or None if it cannot be read."""
    from ojsuite.problem.archive import DAMAGE, open_zip

    try:
        with open_zip(archive) as packed:
            members = [one for one in packed.infolist() if one.filename[-1:] not in "/\\"]
    except DAMAGE:
        return None
    paths = {Path(os.devnull, one.filename.replace("\\", "/").lstrip("/")): one for one in members}
    return {
        path: member
        for path, member in paths.items()
        if not any(part.startswith(".") or part in LITTER for part in path.parts)
    }


def hides_tests(archive: Path, judged: Collection[Path] = ()) -> bool:
    """Has it tests that are not among these files? If we cannot read it, only its name tells."""
    if (members := listing(archive)) is None:
        is_named_so = re.search(NAME_OF_DATA, archive.name.partition(".")[0])
        return bool(is_named_so) and not folder_for(archive).is_dir()
    inputs = {path.with_suffix("") for path in members if _is_named_as_input(path)}
    tests = [
        path for path in members if _is_named_as_input(path) or path.suffix in (".out", ".ans")
    ]
    packed = [members[path] for path in tests if path.with_suffix("") in inputs]
    sizes = {member.file_size for member in packed}
    alike = [path for path in judged if os.path.isfile(path) and path.stat().st_size in sizes]
    return not {member.CRC for member in packed} <= set(map(_crc, alike))


def _is_named_as_input(path: Path) -> bool:
    file = test_file(Path(os.devnull), path)
    return file.is_input if file else path.suffix.lower() in (".input", ".dat")


def _crc(path: Path) -> int:
    crc = 0
    with path.open("rb") as file:
        while chunk := file.read(1 << 16):
            crc = zlib.crc32(chunk, crc)
    return crc
