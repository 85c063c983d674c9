"""Where the problems are: the user's own suite, or the one that came with the judge."""

import os
from pathlib import Path

from ojsuite.folders import BUNDLED, INSTALLED, entries, named
from ojsuite.formats.settings import read_settings
from ojsuite.model import JudgeError, Site
from ojsuite.text import suggestion

ARCHIVES = (".zip", ".kpp")


def is_suite(folder: Path) -> bool:
    problems = folder / "problems"
    if not os.path.isdir(problems) or not os.access(problems, os.R_OK):
        return False
    return any(named(problem, "problem.toml") for problem in entries(problems))


def current_suite() -> Path:
    """The nearest folder, from here up, that has problems/*/problem.toml."""
    here = Path.cwd()
    return next(filter(is_suite, (here, *here.parents)), BUNDLED)


def problem_around(place: Path) -> Path | None:
    """The nearest folder, from this one up, that has a problem.toml."""
    for folder in (place, *place.parents):
        if is_suite(folder):
            break
        if os.access(folder, os.R_OK) and named(folder, "problem.toml", "problem.toml.txt"):
            return folder
    return None


def problems_here() -> list[Path]:
    """The problem that we are inside, if it is part of no suite; else the whole suite."""
    folder = problem_around(Path.cwd())
    return [folder] if folder and not suite_of(folder) else whole_suite()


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


def whole_suite() -> list[Path]:
    if folders := problem_folders(current_suite()):
        return folders
    raise JudgeError(f"there are no problems in {current_suite() / 'problems'}")


def is_solution(name: str) -> bool:
    """Is this word, where a problem was expected, a source file instead?"""
    return os.path.isfile(name) and "." in name and not name.lower().endswith(ARCHIVES)


def find_problem(name: str) -> Path:
    """The folder or zip that a slug, a path, a title or a site's id stands for."""
    slugs: dict[str, Path] = {}
    if name not in (".", "..") and not name.startswith(("./", f".{os.sep}")):
        slugs = {f.name: f for suite in (BUNDLED, current_suite()) for f in problem_folders(suite)}
    if name in slugs:
        return slugs[name]
    if os.path.isdir(name) or (os.path.isfile(name) and name.lower().endswith(ARCHIVES)):
        return Path(name).resolve() if ".." in Path(name).parts else Path(name).absolute()
    if name.lower() in slugs:
        return slugs[name.lower()]
    if os.path.isfile(name):
        raise JudgeError(f"{name} is a file, not a problem or a folder of tests")
    matches = [slug for slug, folder in slugs.items() if _plain(name) in _other_names(folder)]
    if len(matches) > 1:
        raise JudgeError(f"'{name}' names several problems: {', '.join(matches)}")
    if not matches:
        raise JudgeError(f"no problem or folder is named '{name}'{suggestion(name, slugs)}")
    return slugs[matches[0]]


def _other_names(folder: Path) -> set[str]:
    try:
        settings = read_settings(folder)
    except JudgeError:  # naming it by its slug will say what is wrong
        return set()
    site = Site(**settings.get("site", {}))
    names = [settings.get("title", ""), settings.get("title_zh", ""), site.name, site.url]
    site_id = site.name.rpartition(" ")[2]
    page = site.url.rstrip("/").rpartition("/")[2]
    names += [page] if site_id.isalpha() else [page, site_id]
    return {_plain(name) for name in names if name}


def _plain(name: str) -> str:
    return "".join(name.casefold().split())
