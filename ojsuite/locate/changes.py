"""The problems that the changes since a commit may affect, as git tells them."""

import os
import re
import subprocess
from collections.abc import Sequence
from pathlib import Path

from ojsuite.core.folders import real_path, walk
from ojsuite.core.messages import JudgeError, short_path, tr
from ojsuite.core.text import decode
from ojsuite.importers.layout import is_source, problem_served_by
from ojsuite.locate.strays import PAGE
from ojsuite.locate.tree import problem_around
from ojsuite.runtime.programs.inputs import HEADER_SUFFIXES
from ojsuite.runtime.programs.repository import repository_around

UPWARD_PATH = rb"""["']((?:\./)?\.\./[^"'\n\0]+)"""


def select_changed(place: Path, problems: Sequence[Path], ref: str) -> list[Path]:
    """`problems` are those under the place."""
    files = _changed_files(place if place.is_dir() else place.parent, ref)
    known, touched = set(map(real_path, problems)), set(files)
    repository = repository_around(place.resolve())
    libraries = [folder.resolve() for folder in (*repository.include, *repository.python_path)]
    for file in files:
        nearest = (one for one in (file, *file.parents) if one in known or problem_served_by(one))
        if owner := next(nearest, None) or problem_around(file.parent):
            touched.add(problem_served_by(owner) or owner)
        is_shared = not owner or any(library.is_relative_to(owner) for library in libraries)
        if is_shared and not re.fullmatch(PAGE, file.name.lower()):
            return list(problems)  # Any problem may use it.
    return [problem for problem in problems if not touched.isdisjoint(_reach_of(problem))]


def _reach_of(problem: Path) -> set[Path]:
    """Itself, and all that its links and its code's paths lead to, with the folders round them."""
    home, reached, waiting = real_path(problem), set[Path](), [problem, *walk(problem)]
    while waiting:
        if (path := real_path(waiting.pop())) not in reached:
            reached.add(path)
            waiting += _find_upward_paths(path)
    outside = {path for path in reached if home not in path.parents}
    return {folder for path in outside for folder in (path, *path.parents)}


def _find_upward_paths(file: Path) -> list[Path]:
    """Such is ../A/op.h, in an #include or in a problem's settings."""
    is_code = is_source(file) or file.suffix in (*HEADER_SUFFIXES, ".toml")
    if not (is_code and os.path.isfile(file) and os.access(file, os.R_OK)):
        return []
    return [file.parent / os.fsdecode(one) for one in re.findall(UPWARD_PATH, file.read_bytes())]


def _changed_files(folder: Path, ref: str) -> list[Path]:
    top = Path(os.fsdecode(_ask_git(folder, "rev-parse", "--show-toplevel").rstrip(b"\n")))
    # Without --no-renames, a file that has moved is listed only where it is now.
    options = "--name-only", "-z", "--no-renames", "--ignore-submodules=none", "--end-of-options"
    listed = _ask_git(top, "diff", *options, ref, "--")
    listed += _ask_git(top, "ls-files", "-z", "--others", "--exclude-standard")
    return [top.resolve() / os.fsdecode(name) for name in listed.split(b"\0") if name]


def _ask_git(folder: Path, *words: str) -> bytes:
    try:
        done = subprocess.run(["git", *words], cwd=folder, capture_output=True)
    except FileNotFoundError:
        raise JudgeError(tr("--changed needs git, which is not installed")) from None
    if done.returncode:
        message = tr("git cannot tell what has changed in {folder}", folder=short_path(folder))
        raise JudgeError(message, *decode(done.stderr).splitlines()[:3])
    return done.stdout
