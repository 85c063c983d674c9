"""Folders kept between runs, outside the user's own, each named by what it was made from."""

import hashlib
import os
import shutil
import tempfile
from collections.abc import Iterable
from pathlib import Path


def entry(facts: Iterable[object], files: Iterable[Path] = ()) -> Path:
    """Where the folder made from these facts and the files' contents is, or would be."""
    digest = hashlib.sha256(ascii(list(facts)).encode())
    for path in files:
        with path.open("rb") as file:
            digest.update(hashlib.file_digest(file, "sha256").digest())
    home = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")
    return Path(home, "ojsuite", digest.hexdigest()[:32]).absolute()


def stamp(path: Path | str) -> tuple[str, int, int]:
    """A fact that changes when a file does, for files too large to read each time."""
    status = os.stat(path)
    return os.path.realpath(path), status.st_size, status.st_mtime_ns


def store(made: Path, target: Path) -> None:
    """Publish a copy with one rename, so that another judge sees all of it or none."""
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=target.parent) as staging:
            shutil.copytree(made, Path(staging, "entry")).rename(target)
    except OSError:  # another judge was first, or there is no cache; `made` still serves
        return
