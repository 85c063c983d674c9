"""What the user has left out, with `ignore` in an ojsuite.toml or a problem.toml."""

import glob
import os
from contextlib import suppress
from fnmatch import fnmatchcase
from pathlib import Path

from ojsuite.core.messages import JudgeError
from ojsuite.importers.folder import read_settings
from ojsuite.importers.layout import SETTINGS
from ojsuite.runtime.programs.repository import repository_at


class Ignored:
    """Says of a path whether it is left out. No pattern leaves out the folder that was named."""

    def __init__(self, top: Path) -> None:
        self.top = top
        self.patterns: dict[Path, list[str]] = {}

    def __call__(self, path: Path) -> bool:
        return any(_matches(path, pattern) for pattern in self._patterns_in(path.parent))

    def _patterns_in(self, folder: Path) -> list[str]:
        """Return those of this folder and of all above it, each as a whole path."""
        if folder not in self.patterns:
            above = self._patterns_in(folder.parent) if folder.parent != folder else []
            # To list each folder above would take time for every problem that lies beside the top.
            may_have = folder.is_relative_to(self.top) or os.path.isfile(folder / SETTINGS)
            own = _read_patterns(folder, may_have)
            self.patterns[folder] = above + [one for one in own if not _matches(self.top, one)]
        return self.patterns[folder]


def _read_patterns(folder: Path, may_have_settings: bool) -> list[str]:
    repository = repository_at(folder)
    patterns = list(repository.ignore) if repository else []
    with suppress(JudgeError, OSError):  # Loading the problem will say what is wrong.
        patterns += read_settings(folder).ignore if may_have_settings else []
    patterns = [os.path.normpath(one.replace("\\", "/").strip("/")) for one in patterns]
    patterns += [glob.escape(one) for one in patterns]  # Luogu's titles have brackets.
    whole = [Path(glob.escape(str(folder)), one).as_posix() for one in patterns]
    return [*whole, *(one.replace("/**/", "/") for one in whole if "/**/" in one)]


def _matches(path: Path, pattern: str) -> bool:
    return fnmatchcase(f"{path.as_posix()}/", f"{pattern}/*")
