"""Hand a problem's files to its importer."""

import os
import re
from collections.abc import Collection, Sequence
from functools import partial
from pathlib import Path

from ojsuite import importers
from ojsuite.core.cases import CASE_FOLDERS, SAMPLE_FOLDERS, survey, unpaired
from ojsuite.core.folders import entries
from ojsuite.core.model import Case
from ojsuite.core.pairs import FOLDER_WORDS
from ojsuite.importers.layout import SOLUTIONS, is_own_solution, solutions_in, testdata_of
from ojsuite.locate.archives import as_folder
from ojsuite.locate.strays import SCRATCH
from ojsuite.locate.tree import Tree
from ojsuite.problem.labels import Submission, suite_solutions
from ojsuite.problem.package import Package


def read_package(
    place: Path,
    scratch: Path,
    is_interactive: bool = False,
    keeps_unanswered: bool = False,
    loose: Collection[Path] = (),
) -> Package:
    """Read a folder or a zip. `loose` are tests of it that lie in a contest's shared folder."""
    folder = place if place.is_dir() else _unwrap(as_folder(place, lambda: scratch))
    tree = Tree(folder)
    find = partial(find_cases, tree, loose=loose)
    package = importers.load(folder, find, scratch, is_interactive, keeps_unanswered)
    others = [file for file in package.other_files if not tree.ignored(file)]
    deeper = [file for file in others if file.parent != folder and is_own_solution(file)]
    solutions = *package.solutions, *deeper, *solutions_in(folder / SOLUTIONS)
    return package._replace(
        name=package.name if folder == place else place.stem,
        solutions=tuple(file for file in solutions if not tree.ignored(file)),
        other_files=tuple(others),
    )


def read_submissions(folder: Path, solutions: Sequence[Path]) -> list[Submission]:
    """Return a problem's labelled solutions. Its own `solutions` are labelled as accepted."""
    tree, deeper = Tree(folder), [file for file in solutions if file.parent != folder]
    found = importers.load_submissions(folder) + suite_solutions(deeper, [])
    return [one for one in found if not tree.ignored(one.source.path)]


def read_outline(place: Path, scratch: Path) -> Package:
    """Return a problem's settings, for a run on other inputs. A folder need have no tests."""
    is_whole = place.is_file() or importers.is_package(place)
    return read_package(place, scratch) if is_whole else describe(place)


def describe(folder: Path) -> Package:
    """Return a problem's settings. It has cases only if those of another site list them."""
    return importers.describe(folder, partial(find_cases, Tree(folder)))


def _unwrap(folder: Path) -> Path:
    while len(inside := entries(folder)) == 1 and inside[0].is_dir():
        if inside[0].name.lower() in (*FOLDER_WORDS, *SAMPLE_FOLDERS):
            break
        folder = inside[0]
    return folder


def find_cases(
    tree: Tree,
    needs_answers: bool = True,
    is_strict: bool = True,
    keeps_unanswered: bool = False,
    loose: Collection[Path] = (),
) -> tuple[list[Case], tuple[Path, ...]]:
    """Return the top problem's cases, and the files and problems that are no part of them."""
    folder, apart = tree.top, list(tree.top.glob(".cph"))  # That is an editor's store of tests.
    shared = Path(os.path.commonpath([file.parent for file in loose])) if loose else None

    def is_part(path: Path) -> bool:
        if loose and folder not in path.parents:
            return path in loose or path.name.lower() in FOLDER_WORDS
        if not os.path.isdir(path) or folder not in path.parents:
            return not tree.ignored(path)
        if tree.is_open(path) and tree.is_apart(folder, path):
            apart.append(path)
        return tree.is_part(path)

    found = survey(folder, shared or testdata_of(folder), is_part, needs_answers)
    cases, lone = {case.name: case for case in found.cases}, dict(found.lone)
    with_tests = {_home(folder, case.input) for case in found.cases} if lone else set()
    for path in found.lone if is_strict else ():
        is_aside = folder in with_tests and _home(folder, path) not in with_tests
        if is_aside or re.fullmatch(SCRATCH, path.name):
            continue
        unanswered = lone.pop(path)
        if not unanswered or not keeps_unanswered or unanswered.name in cases:
            raise unpaired(path, unanswered is not None)
        cases[unanswered.name] = unanswered
    return list(cases.values()), (*lone, *apart, *found.others)


def _home(folder: Path, file: Path) -> Path:
    """Return the sub-folder that holds a file.

    Those that are named for tests count as the folder.
    """
    top, *rest = file.relative_to(folder).parts if file.is_relative_to(folder) else [""]
    is_apart = rest and top.lower() not in (*CASE_FOLDERS, *FOLDER_WORDS)
    return folder / top if is_apart else folder
