"""The problem that a word stands for: a path, a slug, a title or a site's id."""

import os
from functools import cached_property
from pathlib import Path

from ojsuite.core.folders import entries, named
from ojsuite.core.messages import JudgeError, suggestion, tr
from ojsuite.importers.folder import read_settings
from ojsuite.importers.layout import current_suite, problem_folders, problem_served_by
from ojsuite.locate.archives import is_archive
from ojsuite.locate.tree import Tree, has_settings
from ojsuite.runtime.places import BUNDLED


class Names:
    """Names as a user in one folder means them."""

    def __init__(self, here: Path) -> None:
        self.here = here

    @cached_property
    def slugs(self) -> dict[str, Path]:
        suites = BUNDLED, current_suite(self.here)
        return {folder.name: folder for suite in suites for folder in problem_folders(suite)}

    def is_problem(self, name: str) -> bool:
        folder = self.here / name
        has_statement = named(folder, "statement.md", "statement.zh.md")
        return bool(self.matches(name) or has_statement or is_testable(folder))

    def problem(self, name: str, may_be_tree: bool = False) -> Path:
        """Return its folder or zip. `may_be_tree` lets a folder of problems beat a slug too."""
        path = self.here / name
        if name and (os.path.isdir(path) or is_archive(path)):
            is_yours = name not in self.slugs or is_testable(path)
            if is_yours or (may_be_tree and not problem_served_by(path) and Tree(path).problems()):
                return path.resolve() if ".." in path.parts else path
        if os.path.isfile(path) and name.lower() not in self.slugs:
            raise JudgeError(tr("{name} is a file, not a problem or a folder of tests", name=name))
        if folder := self.namesake(name):
            return folder
        start = f"{name.casefold()}-"  # That is how `listen` names the problem A of a contest.
        folders = filter(os.path.isdir, entries(self.here))
        lettered = [one for one in folders if f"{one.name.casefold()}-".startswith(start)]
        if len(lettered) == 1:
            return lettered[0]
        advice = suggestion(name, self.slugs)
        raise JudgeError(
            tr("no problem or folder is named '{name}'{advice}", name=name, advice=advice)
        )

    def matches(self, name: str) -> list[Path]:
        if folder := self.slugs.get(name) or self.slugs.get(name.lower()):
            return [folder]
        return [folder for folder in self.slugs.values() if plain(name) in names_of(folder)]

    def namesake(self, name: str) -> Path | None:
        matches = self.matches(name)
        if len(matches) > 1:
            slugs = ", ".join(folder.name for folder in matches)
            raise JudgeError(tr("'{name}' names several problems: {slugs}", name=name, slugs=slugs))
        return next(iter(matches), None)


def is_testable(folder: Path) -> bool:
    """Has it settings, or tests at any depth that are no other problem's?"""
    if not os.path.isdir(folder) or problem_served_by(folder):
        return False
    return has_settings(folder) or Tree(folder).has_tests_below()


def names_of(folder: Path) -> set[str]:
    """Return all that a problem may be called, each made plain."""
    try:
        settings = read_settings(folder)
    except JudgeError:  # Naming it by its slug will say what is wrong.
        return set()
    site, titles = settings.site, (settings.title, settings.title_zh)
    page = site.url.rstrip("/").rpartition("/")[2]
    names = [folder.name, *titles, site.name, site.url, page, site.number]
    return {plain(name) for name in names if name}


def plain(name: str) -> str:
    """A Java or a Python file cannot always hold a slug's hyphens."""
    return "".join(name.casefold().replace("-", " ").replace("_", " ").split())
