"""Which folders of a tree are problems, and which problem a file belongs to."""

import os
from collections.abc import Iterator
from pathlib import Path

from ojsuite.core.cases import CASE_FOLDERS, FREOPEN_FILES
from ojsuite.core.folders import entries, named, natural
from ojsuite.core.pairs import FOLDER_WORDS, test_file
from ojsuite.problem.discovery import CODE_FOLDERS, PROBLEM_MARKS
from ojsuite.problem.folder import OWN_SOLUTIONS
from ojsuite.problem.suite import is_suite, problem_folders

MARKS = (*PROBLEM_MARKS, "problem.toml.txt", "domjudge-problem.ini", *OWN_SOLUTIONS)
HOMES = (*CASE_FOLDERS, *FOLDER_WORDS, "secret")


def folders_in(folder: Path) -> list[Path]:
    return sorted(filter(os.path.isdir, entries(folder)), key=lambda path: natural(path.name))


def has_own_tests(folder: Path, top: Path | None = None) -> bool:
    """Do some lie in it, or in a folder such as tests/; and not just in any folder below?"""
    for path in entries(folder):
        if os.path.isdir(path):
            is_home = path.name.lower() in HOMES and not path.is_symlink()
            if is_home and has_own_tests(path, top or folder):
                return True
        elif test_file(top or folder, path) and (top or path.name.lower() not in FREOPEN_FILES):
            return True
    return False


def is_problem(folder: Path) -> bool:
    return not is_suite(folder) and bool(named(folder, *MARKS) or has_own_tests(folder))


def problems_under(folder: Path, above: tuple[Path, ...] = ()) -> Iterator[Path]:
    """A folder that cannot be read counts as one, so that it is reported."""
    if not os.access(folder, os.R_OK | os.X_OK) or is_problem(folder):
        yield folder
    elif (real := folder.resolve()) not in above and not (folder / "pyvenv.cfg").exists():
        for inner in problem_folders(folder) if is_suite(folder) else folders_in(folder):
            if inner.name not in CODE_FOLDERS[1:]:
                yield from problems_under(inner, (*above, real))


def problem_of(file: Path, top: Path) -> Path | None:
    """The file need not exist. Folders above `top` are not looked at."""
    found = None
    for folder in file.parents:
        if folder.parent.name in ("testdata", "solutions") and is_suite(folder.parents[1]):
            folder = folder.parents[1] / "problems" / folder.name
            return folder if folder.is_dir() else None
        if os.access(folder, os.R_OK) and is_problem(folder):
            found = folder
            if named(folder, *MARKS) and folder.name not in CODE_FOLDERS:
                break
        if folder == top:
            break
    return found
