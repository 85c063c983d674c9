"""Folders kept between runs, outside the user's own, each named by what it was made from.

An entry is used only through a private copy that has been checked. So it may be damaged, replaced
or evicted at any moment, by another judge or by the user.
"""

import hashlib
import os
import random
import shutil
import tempfile
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from ojsuite.core.folders import entries, walk
from ojsuite.runtime.places import cache_folder

CAPACITY = 1 << 30
LEAST_CHARGE = 1 << 18  # for each entry, so that there are never too many to look through
SEAL = ".seal"


def digest_of(path: Path | str) -> str:
    with open(path, "rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def entry(facts: Iterable[object]) -> Path:
    """Where the folder made from these facts is, or would be."""
    name = hashlib.sha256(ascii(list(facts)).encode()).hexdigest()[:32]
    return cache_folder() / name


def stamp(path: Path | str) -> tuple[int, ...] | None:
    """Return a fact that changes when the file does, and is quicker to get than its digest."""
    try:
        status = os.stat(path)
    except OSError:
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


def fetch(target: Path, folder: Path) -> bool:
    """Copy an entry into an empty folder, if it is there and whole."""
    try:
        shutil.copytree(target, folder, copy_function=shutil.copy, dirs_exist_ok=True)
        is_whole = (folder / SEAL).read_bytes() == _seal_of(folder)
    except OSError:
        return False
    touch(target)
    return is_whole


def store(made: Path, target: Path) -> None:
    """With one rename, so that another judge sees all of an entry or none."""
    with suppress(OSError):  # another judge was first, or there is no cache
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=target.parent) as staging:
            copy = shutil.copytree(made, Path(staging, "entry"))
            (copy / SEAL).write_bytes(_seal_of(copy))
            discard(target)
            copy.rename(target)
        # Measuring the whole cache is slow, so it is done about once for each 64th that is added.
        if random.randrange(CAPACITY // 64) < _charge_for(made):
            evict(entries(target.parent), CAPACITY)


def touch(target: Path) -> None:
    with suppress(OSError):
        os.utime(target)


def discard(target: Path) -> None:
    shutil.rmtree(target, ignore_errors=True)


def evict(kept: list[Path], capacity: int) -> None:
    """Drop the entries that were used longest ago, until the rest fit."""
    found = []
    for path in kept:
        with suppress(OSError):  # another judge is evicting too
            found.append((os.stat(path).st_mtime_ns, _charge_for(path), path))
    total = 0
    for _, size, path in sorted(found, reverse=True):
        total += size
        if total > capacity:
            discard(path)


def _charge_for(folder: Path) -> int:
    return max(sum(map(os.path.getsize, walk(folder))), LEAST_CHARGE)


def _seal_of(folder: Path) -> bytes:
    facts = [
        (file.relative_to(folder), os.access(file, os.X_OK), digest_of(file))
        for file in walk(folder)
    ]
    return ascii(facts).encode()
