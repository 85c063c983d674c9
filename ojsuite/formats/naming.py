"""Which problem the user means: by a name or a path, or by a solution alone."""

import os
from collections.abc import Callable
from pathlib import Path

from ojsuite.folders import BUNDLED, named
from ojsuite.formats.cases import CASE_FOLDERS, PROBLEM_MARKS, find_cases
from ojsuite.formats.folder import SITE_FILES, SOLUTION_SUFFIXES
from ojsuite.formats.settings import read_settings
from ojsuite.formats.suite import current_suite, is_suite, problem_around, problem_folders
from ojsuite.model import JudgeError, Site
from ojsuite.text import short_path, suggestion, tr

ARCHIVES = (".zip", ".kpp")
SETTINGS_FILES = (*PROBLEM_MARKS, *SITE_FILES, "problem.toml.txt")


def is_solution(name: str) -> bool:
    """Is this word, where a problem was expected, a source file instead?"""
    return os.path.isfile(name) and "." in name and not name.lower().endswith(ARCHIVES)


def is_problem(name: str) -> bool:
    folder = Path(name)
    has_statement = named(folder, "statement.md", "statement.zh.md")
    return bool(problems_named(name) or has_statement or (folder.is_dir() and _survey(folder)[0]))


def find_problem(name: str) -> Path:
    """The folder or zip that a slug, a path, a title or a site's id stands for."""
    is_path = name in (".", "..") or name.startswith(("./", f".{os.sep}"))
    slugs = {} if is_path else _slugs()
    if name in slugs:
        return slugs[name]
    if os.path.isdir(name) or (os.path.isfile(name) and name.lower().endswith(ARCHIVES)):
        return Path(name).resolve() if ".." in Path(name).parts else Path(name).absolute()
    if os.path.isfile(name) and name.lower() not in slugs:
        raise JudgeError(tr("{name} is a file, not a problem or a folder of tests", name=name))
    if matches := problems_named(name):
        return the_only(name, matches)
    raise JudgeError(
        tr(
            "no problem or folder is named '{name}'{advice}",
            name=name,
            advice=suggestion(name, slugs),
        )
    )


def problems_of(
    solutions: list[Path], needs_tests: bool, note: Callable[[str], None]
) -> dict[Path, list[Path]]:
    """A file belongs to the problem that it lies in or is named for; else to that of the first."""
    first, *others = solutions
    home = first.absolute().parent
    place = problem_of(first, note) if needs_tests else home
    work = {place: [first]}
    for solution in others:
        folder = solution.absolute().parent
        namesakes = problems_named(solution.stem) if place != home else []
        if folder != home and _survey(folder, is_shared=home.is_relative_to(folder))[0]:
            own = folder
        elif namesakes:
            own = the_only(solution.stem, namesakes)
        else:
            own = (folder != home and problem_around(folder)) or place
        work.setdefault(own, []).append(solution)
    return work


def problem_of(solution: Path, note: Callable[[str], None]) -> Path:
    """The solution's folder or, if that has no tests, the problem that the file is named for."""
    folder, file = solution.absolute().parent, short_path(solution)
    is_a_problem, has_strays = _survey(folder)
    namesakes = problems_named(solution.stem)
    if is_a_problem:
        if len(namesakes) == 1 and not named(folder, *SETTINGS_FILES):
            note(
                tr(
                    "{file} is judged on the tests in its folder; for those of {problem}, type "
                    "that name before the file",
                    file=file,
                    problem=namesakes[0].name,
                )
            )
        return folder
    if namesakes:
        problem = the_only(solution.stem, namesakes)
        if has_strays:
            note(
                tr(
                    "no files beside {file} make a test, so it is judged on {name}",
                    file=file,
                    name=problem.name,
                )
            )
        return problem
    if around := problem_around(folder):
        return around
    if has_strays:
        return folder  # loading it will say what is wrong with them
    raise JudgeError(
        tr(
            "which problem is {file} for? Its folder has no test cases, so type the "
            "problem's name before the file, or name the file after the problem",
            file=file,
        )
    )


def problems_named(name: str) -> list[Path]:
    slugs = _slugs()
    if folder := slugs.get(name) or slugs.get(name.lower()):
        return [folder]
    return [folder for folder in slugs.values() if _plain(name) in _names_of(folder)]


def _slugs() -> dict[str, Path]:
    return {f.name: f for suite in (BUNDLED, current_suite()) for f in problem_folders(suite)}


def the_only(name: str, matches: list[Path]) -> Path:
    if len(matches) > 1:
        slugs = ", ".join(folder.name for folder in matches)
        raise JudgeError(tr("'{name}' names several problems: {slugs}", name=name, slugs=slugs))
    return matches[0]


def _survey(folder: Path, is_shared: bool = False) -> tuple[bool, bool]:
    """Is the folder a problem? And if not, has it files that may have been meant as tests?"""
    if named(folder, *SETTINGS_FILES):
        return True, False
    cases, others = find_cases(folder, is_strict=False)
    if is_shared or is_suite(folder):  # tests in its other sub-folders may be any problem's
        homes = (folder, *(folder / name for name in CASE_FOLDERS))
        return any(case.input.parent in homes for case in cases), False
    return bool(cases), any(file.suffix not in SOLUTION_SUFFIXES for file in others)


def _names_of(folder: Path) -> set[str]:
    try:
        settings = read_settings(folder)
    except JudgeError:  # naming it by its slug will say what is wrong
        return set()
    site = Site(**settings.get("site", {}))
    names = [
        folder.name,
        settings.get("title", ""),
        settings.get("title_zh", ""),
        site.name,
        site.url,
    ]
    site_id = site.name.rpartition(" ")[2]
    page = site.url.rstrip("/").rpartition("/")[2]
    names += [page] if site_id.isalpha() else [page, site_id]
    return {_plain(name) for name in names if name}


def _plain(name: str) -> str:
    """A Java or a Python file cannot always hold a slug's hyphens."""
    return "".join(name.casefold().replace("-", " ").replace("_", " ").split())
