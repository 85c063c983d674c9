"""List folders as a person would."""

import os
import re
from collections.abc import Callable, Iterator
from pathlib import Path

LITTER = ("__MACOSX", "__pycache__", "Thumbs.db")


def natural(name: str) -> list[tuple[int, str]]:
    """A sort key that puts 2 before 10."""
    parts = re.split(r"([0-9]+)", name.casefold())
    return [(int(part), "") if i % 2 else (0, part) for i, part in enumerate(parts)]


def entries(folder: Path) -> list[Path]:
    """What a folder holds, if there is such a folder."""
    names = sorted(os.listdir(folder)) if folder.is_dir() else []
    return [folder / name for name in names if not name.startswith(".") and name not in LITTER]


def named(folder: Path, *names: str) -> Path | None:
    """The entry with the first of these lower-case names, in whatever case it was typed."""
    present = {name.lower(): name for name in sorted(os.listdir(folder))} if folder.is_dir() else {}
    return next((folder / present[name] for name in names if name in present), None)


def real_path(path: Path) -> Path:
    """Where its links lead. Before Python 3.13, Path.resolve fails on a link to itself."""
    return Path(os.path.realpath(path))


def walk(
    folder: Path, enters: Callable[[Path], bool] = lambda folder: True, above: tuple[Path, ...] = ()
) -> Iterator[Path]:
    """Every file below a folder, through links, but not round a loop of them."""
    if (real := real_path(folder)) not in above:
        for path in entries(folder):
            if not os.path.isdir(path):
                yield path
            elif enters(path):
                yield from walk(path, enters, (*above, real))
