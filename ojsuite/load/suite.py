"""Where the problems are: the user's own suite, or the one that came with the judge."""

import os
from pathlib import Path

from ojsuite.load.cases import entries
from ojsuite.model import JudgeError
from ojsuite.text import suggestion

PACKAGE = Path(__file__).resolve().parents[1]
INSTALLED = PACKAGE / "suite"  # exists only in a wheel


def bundled_suite() -> Path:
    return INSTALLED if INSTALLED.is_dir() else PACKAGE.parent


def current_suite() -> Path:
    """The nearest folder, from here up, that has problems/*/problem.toml."""
    here = Path.cwd()
    for folder in (here, *here.parents):
        if os.path.isdir(folder / "problems") and any(folder.glob("problems/*/problem.toml")):
            return folder
    return bundled_suite()


def problem_folders(suite: Path) -> list[Path]:
    return [folder for folder in entries(suite / "problems") if folder.is_dir()]


def suite_of(folder: Path) -> Path | None:
    """The suite that holds this problem folder, if one does."""
    suite = folder.parent.parent
    marks = folder / "problem.toml", suite / "testdata" / folder.name
    return suite if folder.parent.name == "problems" and any(map(Path.exists, marks)) else None


def find_problems(name: str | None) -> list[Path]:
    """The folder that a slug or a path stands for; with no name, those of the whole suite."""
    if name is None:
        if folders := problem_folders(current_suite()):
            return folders
        raise JudgeError(f"there are no problems in {current_suite() / 'problems'}")
    slugs: dict[str, Path] = {}
    if os.sep not in name:
        for suite in (bundled_suite(), current_suite()):
            slugs |= {folder.name: folder for folder in problem_folders(suite)}
    if name in slugs:
        return [slugs[name]]
    if os.path.isdir(name):
        return [Path(os.path.abspath(name))]
    if name.lower() in slugs:
        return [slugs[name.lower()]]
    if os.path.isfile(name):
        advice = "unpack it first" if name.endswith((".zip", ".kpp")) else "name the problem first"
        raise JudgeError(f"{name} is a file, not a problem or a folder of tests; {advice}")
    raise JudgeError(f"no problem or folder is named '{name}'{suggestion(name, slugs)}")


def is_installed(path: Path) -> bool:
    return path.resolve().is_relative_to(INSTALLED)
