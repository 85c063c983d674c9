"""A repository's own paths and flags: the ojsuite.toml at its root."""

import os
from pathlib import Path
from typing import NamedTuple

from ojsuite.core.messages import JudgeError, errors_in, short_path, tr
from ojsuite.runtime.schema import WORDS, check_table, read_toml

FILE = "ojsuite.toml"
KEYS = dict.fromkeys(("include", "python_path", "cpp_flags", "c_flags", "ignore"), WORDS)


class Repository(NamedTuple):
    root: Path | None = None
    include: tuple[Path, ...] = ()
    python_path: tuple[Path, ...] = ()
    cpp_flags: tuple[str, ...] = ()
    c_flags: tuple[str, ...] = ()
    ignore: tuple[str, ...] = ()

    def flags_for(self, language: str) -> list[str]:
        own = {"cpp": self.cpp_flags, "c": self.c_flags}.get(language)
        return [] if own is None else [*(f"-I{folder}" for folder in self.include), *own]

    def python_variable(self, here: Path) -> dict[str, str]:
        """A program starts in another folder, so a relative $PYTHONPATH must be made absolute."""
        inherited = filter(None, os.environ.get("PYTHONPATH", "").split(os.pathsep))
        folders = [*self.python_path, *(here / folder for folder in inherited)]
        return {"PYTHONPATH": os.pathsep.join(map(str, folders))} if folders else {}


def repository_around(place: Path) -> Repository:
    place = place.absolute()
    return next(filter(None, map(repository_at, (place, *place.parents))), Repository())


def repository_at(root: Path) -> Repository | None:
    if not os.path.isfile(file := root / FILE):
        return None
    table = read_toml(file)
    with errors_in(short_path(file)):
        check_table(table, KEYS)
        return Repository(
            root,
            _folders(root, table.get("include", [])),
            _folders(root, table.get("python_path", [])),
            tuple(table.get("cpp_flags", ())),
            tuple(table.get("c_flags", ())),
            tuple(table.get("ignore", ())),
        )


def _folders(root: Path, names: list[str]) -> tuple[Path, ...]:
    for name in names:
        if not os.path.isdir(root / name):
            raise JudgeError(tr("{folder} is not a folder", folder=name))
    return tuple(root / name for name in names)
