"""Which folders of a tree are problems, and which files are part of each."""

import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from ojsuite.core.cases import CASE_FOLDERS, FREOPEN_FILES
from ojsuite.core.folders import entries, named, natural, walk
from ojsuite.core.messages import JudgeError
from ojsuite.core.pairs import FOLDER_WORDS, TestFile, paired, test_file
from ojsuite.importers import is_package
from ojsuite.importers.layout import (
    PACKAGE_FILES,
    SETTINGS_FILES,
    SOLUTIONS,
    SUBMISSIONS,
    is_source,
    is_suite,
    problem_served_by,
    solutions_in,
)
from ojsuite.locate.archives import folder_for, hides_tests, is_archive
from ojsuite.locate.ignore import Ignored
from ojsuite.locate.strays import TEMPLATE, find_pair, is_broken_link
from ojsuite.problem.labels import label_of
from ojsuite.runtime.places import cache_folder

TEST_FOLDERS = (*CASE_FOLDERS, *FOLDER_WORDS, "secret")
LIBRARY_FOLDERS = ("node_modules", "site-packages")


def has_settings(folder: Path) -> bool:
    return bool(named(folder, *SETTINGS_FILES, *PACKAGE_FILES)) or is_package(folder)


def _is_packed_problem(path: Path) -> bool:
    return is_archive(path) and hides_tests(path, list(walk(folder_for(path))))


class Tree:
    """What lies under a folder that the user has named."""

    def __init__(self, top: Path) -> None:
        self.top, self.ignored = top, Ignored(top)
        self.cache = cache_folder()  # CI may keep it in the repository, and it holds large tests.

    def is_open(self, path: Path) -> bool:
        """Is it to be looked at? A suite's testdata/NAME is reached only through its problem."""
        if self.ignored(path) or path.name in LIBRARY_FOLDERS or path == self.cache:
            return False
        is_environment = os.path.exists(path / "pyvenv.cfg")
        return not is_environment and not problem_served_by(path)

    def entries(self, folder: Path, only_folders: bool = False) -> list[Path]:
        paths = [path for path in entries(folder) if not only_folders or os.path.isdir(path)]
        return sorted(filter(self.is_open, paths), key=lambda path: natural(path.name))

    def problems(self) -> list[Path]:
        return list(self._problems_in(self.top, None, set()))

    def _problems_in(self, folder: Path, outer: Path | None, seen: set[Path]) -> Iterator[Path]:
        """`outer` is the problem that the folder lies in. `seen` keeps links from going round."""
        if (real := folder.resolve()) in seen:
            return
        seen.add(real)
        try:
            is_problem = self.is_apart(outer, folder) if outer else self.is_problem(folder)
            inside = self.entries(folder, only_folders=is_problem or bool(outer))
        except OSError:  # Loading it will say what cannot be read.
            inside, is_problem = [], True
        if is_problem:
            outer = folder
            yield folder
        for path in inside:
            if os.path.isdir(path):
                yield from self._problems_in(path, outer, seen)
            elif is_broken_link(path) or _is_packed_problem(path):
                yield path

    def is_problem(self, folder: Path) -> bool:
        if has_settings(folder) or self.has_solution(folder) or self.has_tests(folder):
            return True
        # A program beside what was meant as a test makes a broken problem, which must be told.
        homes = [folder, *(one for one in entries(folder) if label_of(one))]
        if not any(is_source(file) for home in homes for file in entries(home)):
            return False
        files = self._files_near(folder)
        lone = [test.path for test in self.test_files(folder, files) if test.is_input]
        is_among_tests = (file.parent.name.lower() in CASE_FOLDERS for file in lone)
        return any(is_among_tests) or bool(find_pair(folder, files, ()))

    def is_apart(self, outer: Path, folder: Path) -> bool:
        """Is this folder, inside the problem `outer`, a problem of its own?"""
        if folder.relative_to(outer).parts[0].lower() in TEST_FOLDERS:
            return False
        if has_settings(folder):
            return True
        files = (f for f in walk(folder, self.is_open) if f.name.lower() not in FREOPEN_FILES)
        return self.has_solution(folder) and any(self.test_files(folder, files))

    def has_solution(self, folder: Path) -> bool:
        return not all(map(self.ignored, solutions_in(folder)))

    def has_tests(self, folder: Path) -> bool:
        """Does a whole test lie in it, or in a folder such as tests/?"""
        return self._has_pair(folder, self._files_near(folder))

    def _files_near(self, folder: Path) -> list[Path]:
        def enters(inner: Path) -> bool:
            is_own = inner.name.lower() in TEST_FOLDERS and not solutions_in(inner)
            return is_own and not self.ignored(inner)

        scratch = [folder / name for name in FREOPEN_FILES]  # They alone make no problem.
        return [f for f in walk(folder, enters) if f not in scratch and not self.ignored(f)]

    def has_tests_below(self) -> bool:
        """Does one lie at any depth under the top, and in no other problem?"""
        return self._has_pair(self.top, walk(self.top, self.is_part))

    def is_part(self, folder: Path) -> bool:
        """May the problem at the top have tests in this folder?"""
        is_ours = self.is_open(folder) and not self._holds_solutions(folder)
        return is_ours and not self.is_apart(self.top, folder)

    def _has_pair(self, folder: Path, files: Iterable[Path]) -> bool:
        try:
            return any(one.input and one.answer for one in paired(self.test_files(folder, files)))
        except JudgeError:  # Two answers to one input are still a test.
            return True

    def test_files(self, folder: Path, files: Iterable[Path]) -> Iterator[TestFile]:
        for file in files:
            test = test_file(folder, file)
            if test and not self.ignored(file) and not re.fullmatch(TEMPLATE, file.name):
                yield test

    def _holds_solutions(self, folder: Path) -> bool:
        """Is it where the problem at the top keeps its labelled solutions?"""
        if folder.parent != self.top:
            return False
        if label_of(folder):  # A group of tests may be named brute_force too.
            return any(map(is_source, walk(folder)))
        return folder.name.lower() in (SOLUTIONS, SUBMISSIONS)


def problem_around(place: Path) -> Path | None:
    """Return the nearest folder, from this one up, with settings or a solution and tests."""
    for folder in (place, *place.parents):
        if is_suite(folder):
            break
        if os.access(folder, os.R_OK):
            tree = Tree(folder)
            if has_settings(folder) or (tree.has_solution(folder) and tree.has_tests(folder)):
                return folder
    return None
