"""Which problem the user means: by a name or a path, or by a solution alone."""

import os
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path
from typing import Literal

from ojsuite.core.cases import CASE_FOLDERS
from ojsuite.core.folders import entries, named
from ojsuite.core.messages import JudgeError, deferred, short_path, suggestion, tr
from ojsuite.importers import SITE_FILES
from ojsuite.problem.discovery import PROBLEM_MARKS, find_cases
from ojsuite.problem.folder import SOLUTION_SUFFIXES
from ojsuite.problem.model import Site
from ojsuite.problem.settings import read_settings
from ojsuite.problem.suite import current_suite, is_suite, problem_around, problem_folders
from ojsuite.runtime.places import BUNDLED

ARCHIVES = (".zip", ".kpp")
OTHER_ARCHIVES = (".rar", ".7z", ".tar", ".tgz", ".gz", ".xz", ".bz2")
SETTINGS_FILES = (*PROBLEM_MARKS, *SITE_FILES, "problem.toml.txt")
OWN_TESTS_FIRST = deferred(
    "{file} is judged on the tests in its folder; for those of {problem}, type "
    "that name before the file"
)
ONLY_STRAYS = deferred("no files beside {file} make a test, so it is judged on {name}")
WHICH_PROBLEM = deferred(
    "which problem is {file} for? Its folder has no test cases, so type the "
    "problem's name before the file, or name the file after the problem"
)
WHICH_SPEC = deferred(
    "stress takes PROBLEM SOLUTION, or SOLUTION REFERENCE GENERATOR; "
    "a SOLUTION alone must be named for its problem, or have a gen.py or the like beside it"
)

Needs = Literal["tests", "spec", "nothing"]  # what makes a file's own folder its problem
Note = Callable[[str], None]


class Names:
    """Names as a user in one folder means them."""

    def __init__(self, here: Path) -> None:
        self.here = here

    @cached_property
    def slugs(self) -> dict[str, Path]:
        suites = BUNDLED, current_suite(self.here)
        return {folder.name: folder for suite in suites for folder in problem_folders(suite)}

    def is_solution(self, name: str) -> bool:
        """Is this word, where a problem was expected, a source file instead?"""
        is_archive = name.lower().endswith((*ARCHIVES, *OTHER_ARCHIVES))
        return os.path.isfile(self.here / name) and "." in name and not is_archive

    def is_problem(self, name: str) -> bool:
        folder = self.here / name
        has_statement = named(folder, "statement.md", "statement.zh.md")
        return bool(self._named(name) or has_statement or (folder.is_dir() and _survey(folder)[0]))

    def problem(self, name: str) -> Path:
        """The folder or zip that a slug, a path, a title or a site's id stands for."""
        is_path = name in (".", "..") or name.startswith(("./", f".{os.sep}"))
        slugs, path = {} if is_path else self.slugs, self.here / name
        if name in slugs:
            return slugs[name]
        if (
            name
            and os.path.isdir(path)
            or (os.path.isfile(path) and name.lower().endswith(ARCHIVES))
        ):
            return path.resolve() if ".." in path.parts else path
        refuse_other_archive(path)
        if os.path.isfile(path) and name.lower() not in slugs:
            raise JudgeError(tr("{name} is a file, not a problem or a folder of tests", name=name))
        if folder := self._namesake(name):
            return folder
        start = f"{name.casefold()}-"  # as `listen` names the problem A of a contest
        lettered = [
            one for one in entries(self.here) if f"{one.name.casefold()}-".startswith(start)
        ]
        if len(lettered := list(filter(os.path.isdir, lettered))) == 1:
            return lettered[0]
        advice = suggestion(name, slugs)
        raise JudgeError(
            tr("no problem or folder is named '{name}'{advice}", name=name, advice=advice)
        )

    def problems_of(
        self, files: Sequence[Path], needs: Needs, note: Note
    ) -> dict[Path, list[Path]]:
        """A file is for the problem that it lies in or is named for; else for that of the first."""
        home = files[0].parent
        place = self._of_first(files[0], needs, note)
        work = {place: [files[0]]}
        for file in files[1:]:
            folder, is_apart = file.parent, file.parent != home
            if is_apart and _survey(folder, is_shared=home.is_relative_to(folder))[0]:
                own: Path | None = folder
            else:
                own = self._namesake(file.stem) if place != home else None
            work.setdefault(own or (is_apart and problem_around(folder)) or place, []).append(file)
        return work

    def _of_first(self, solution: Path, needs: Needs, note: Note) -> Path:
        folder, file = solution.parent, short_path(solution)
        if needs == "nothing" or (needs == "spec" and named(folder, "spec.py")):
            return folder
        is_a_problem, has_strays = _survey(folder) if needs == "tests" else (False, False)
        if is_a_problem:
            if not named(folder, *SETTINGS_FILES) and len(found := self._named(solution.stem)) == 1:
                note(tr(OWN_TESTS_FIRST, file=file, problem=found[0].name))
            return folder
        if problem := self._namesake(solution.stem):
            if has_strays:
                note(tr(ONLY_STRAYS, file=file, name=problem.name))
            return problem
        if around := problem_around(folder):
            return around
        if has_strays:
            return folder  # loading it will say what is wrong with them
        question = WHICH_PROBLEM if needs == "tests" else WHICH_SPEC
        raise JudgeError(tr(question, file=file))

    def _named(self, name: str) -> list[Path]:
        if folder := self.slugs.get(name) or self.slugs.get(name.lower()):
            return [folder]
        return [folder for folder in self.slugs.values() if _plain(name) in _names_of(folder)]

    def _namesake(self, name: str) -> Path | None:
        matches = self._named(name)
        if len(matches) > 1:
            slugs = ", ".join(folder.name for folder in matches)
            raise JudgeError(tr("'{name}' names several problems: {slugs}", name=name, slugs=slugs))
        return next(iter(matches), None)


def refuse_other_archive(path: Path) -> None:
    if path.name.lower().endswith(OTHER_ARCHIVES) and os.path.isfile(path):
        message = tr(
            "{file} cannot be read here; unpack it, and name the folder", file=short_path(path)
        )
        raise JudgeError(message)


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
