"""Unpack a zip into a scratch folder, and nowhere else."""

import posixpath
import re
import shutil
import stat
import zipfile
import zlib
from pathlib import Path

from ojsuite.core.messages import UNPACKED, JudgeError, errors_in, short_path, tr
from ojsuite.problem.file_names import is_reserved

MOST_MB, MOST_ENTRIES, DEEPEST = 1024, 10_000, 32
DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OSError)


def unpack(path: Path, scratch: Path) -> Path:
    """Returns a folder that is named as the zip is."""
    folder = scratch / UNPACKED / _safe(path.name)
    folder.mkdir(parents=True)
    try:
        with errors_in(short_path(path)), open_zip(path) as archive:
            for name, member in _members(archive).items():
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                with archive.open(member) as packed, (folder / name).open("xb") as file:
                    shutil.copyfileobj(packed, file)
    except DAMAGE as error:
        raise JudgeError(
            tr("{file} cannot be unpacked: {error}", file=short_path(path), error=error)
        ) from None
    return folder


def open_zip(path: Path) -> zipfile.ZipFile:
    """Names that are not marked as UTF-8 are UTF-8 from macOS, and GBK from Chinese Windows."""
    try:
        return zipfile.ZipFile(path, metadata_encoding="utf-8")
    except UnicodeDecodeError:
        return zipfile.ZipFile(path, metadata_encoding="gb18030")


def _members(archive: zipfile.ZipFile) -> dict[str, zipfile.ZipInfo]:
    """Return what to write under each name. A link becomes a copy of the file that it names."""
    if len(archive.infolist()) > MOST_ENTRIES:
        raise JudgeError(
            tr(
                "it has over {most_entries:,} entries; unpack it yourself",
                most_entries=MOST_ENTRIES,
            )
        )
    members = {}
    for member in archive.infolist():
        name = member.filename.replace("\\", "/")
        if re.match(r"/|[A-Za-z]:", name) or ".." in name.split("/") or name.count("/") > DEEPEST:
            raise JudgeError(
                tr("the entry {name} would land outside its folder, or too deep in it", name=name)
            )
        if member.flag_bits & 1:
            raise JudgeError(tr("it needs a password; unpack it yourself"))
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise JudgeError(tr("it is not packed with Deflate; unpack it yourself"))
        if posixpath.normpath(name) in members:
            raise JudgeError(tr("it has two entries named {name}", name=name))
        if not name.endswith("/"):
            members[posixpath.normpath(name)] = member
    files = {name: _follow_links(archive, members, name) for name in members}
    if sum(member.file_size for member in files.values()) > MOST_MB << 20:
        raise JudgeError(
            tr("it unpacks to over {most_mb:,} MB; unpack it yourself", most_mb=MOST_MB)
        )
    return {"/".join(map(_safe, name.split("/"))): member for name, member in files.items()}


def _follow_links(
    archive: zipfile.ZipFile, members: dict[str, zipfile.ZipInfo], name: str
) -> zipfile.ZipInfo:
    target = name
    for _ in range(DEEPEST):
        if target not in members:
            break
        if not stat.S_ISLNK(members[target].external_attr >> 16):
            return members[target]
        with archive.open(members[target]) as link:
            named = link.read(4096).decode()
        target = posixpath.normpath(posixpath.join(posixpath.dirname(target), named))
    raise JudgeError(
        tr("the link {name} leads to no file in the archive; unpack it yourself", name=name)
    )


def _safe(name: str) -> str:
    name = re.sub(r'[<>:"|?*\x00-\x1f]|[. ]$', "_", name)
    return f"_{name}" if is_reserved(name) else name
