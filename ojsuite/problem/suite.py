"""Where the problems are: the user's own suite, or the one that came with the judge."""

import os
from pathlib import Path

from ojsuite.core.folders import entries, named
from ojsuite.core.messages import JudgeError, tr
from ojsuite.runtime.places import BUNDLED, INSTALLED


def is_suite(folder: Path) -> bool:
    problems = folder / "problems"
    if not os.path.isdir(problems) or not os.access(problems, os.R_OK):
        return False
    return any(named(problem, "problem.toml") for problem in entries(problems))


def current_suite(here: Path) -> Path:
    """The nearest folder, from here up, that has problems/*/problem.toml."""
    return next(filter(is_suite, (here, *here.parents)), BUNDLED)


def problem_around(place: Path) -> Path | None:
    """The nearest folder, from this one up, that has a problem.toml."""
    for folder in (place, *place.parents):
        if is_suite(folder):
            break
        if os.access(folder, os.R_OK) and named(folder, "problem.toml", "problem.toml.txt"):
            return folder
    return None


def problems_here(here: Path) -> list[Path]:
    """The problem that we are inside, if it is part of no suite; else the whole suite."""
    folder = problem_around(here)
    return [folder] if folder and not suite_of(folder) else whole_suite(here)


def problem_folders(suite: Path) -> list[Path]:
    return [folder for folder in entries(suite / "problems") if folder.is_dir()]


def suite_of(folder: Path) -> Path | None:
    """The suite that holds this problem folder, if one does."""
    if folder.parent.name != "problems":
        return None
    suite = folder.parent.parent
    has_tests = (suite / "testdata" / folder.name).exists()
    return suite if has_tests or named(folder, "problem.toml") else None


def testdata_of(folder: Path) -> Path | None:
    suite = suite_of(folder)
    return suite / "testdata" / folder.name if suite else None


def is_installed(path: Path) -> bool:
    return path.resolve().is_relative_to(INSTALLED)


def whole_suite(here: Path) -> list[Path]:
    suite = current_suite(here)
    if folders := problem_folders(suite):
        return folders
    raise JudgeError(tr("there are no problems in {folder}", folder=suite / "problems"))
