"""Sort the user's words into problems and solutions, and give each solution its problem."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from ojsuite.core.folders import entries, named, walk
from ojsuite.core.messages import JudgeError, deferred, short_path, tr
from ojsuite.core.pairs import test_file
from ojsuite.importers import is_configured
from ojsuite.importers.layout import current_suite, is_source, is_suite, suite_of
from ojsuite.locate.archives import is_archive
from ojsuite.locate.names import Names, is_testable
from ojsuite.locate.tree import Tree, has_settings, problem_around
from ojsuite.runtime.places import BUNDLED, BUNDLED_PROBLEMS
from ojsuite.runtime.programs.build import has_script, is_executable
from ojsuite.runtime.programs.repository import repository_around

OWN_TESTS_FIRST = deferred(
    "{file} is judged on the tests in its folder; for those of {problem}, type "
    "that name before the file"
)
ONLY_STRAYS = deferred("no files beside {file} make a test, so it is judged on {name}")
WHICH_PROBLEM = deferred(
    "which problem is {file} for? Its folder has no test cases, so type the problem's name before "
    "the file, or name the file after the problem. To judge what your changes affect, use --changed"
)
WHICH_SPEC = deferred(
    "stress takes PROBLEM SOLUTION, or SOLUTION REFERENCE GENERATOR; "
    "a SOLUTION alone must be named for its problem, or have a gen.py or the like beside it"
)
NEITHER = deferred(
    "{file} is neither a problem nor a solution; to judge what your changes affect, use --changed"
)
MISSING = deferred("{file}: no such file; to judge what your changes affect, use --changed")

Needs = Literal["tests", "spec", "nothing"]  # What makes a file's own folder its problem.
Note = Callable[[str], None]


class Task(NamedTuple):
    place: Path
    solutions: Sequence[Path] = ()  # With none, each problem under the place is judged on its own.


def find_tasks(names: Names, words: Sequence[str], needs: Needs, note: Note) -> list[Task]:
    if not words:
        return [Task(default_place(names.here))]
    problems = [word for at, word in enumerate(words) if is_problem_word(names, word, at == 0)]
    files = [names.here / word for word in words if word not in problems]
    if files and problems == [words[0]]:
        return [Task(names.problem(words[0]), files)]
    tasks = [Task(names.problem(word, may_be_tree=True)) for word in problems]
    by_place: dict[Path, list[Path]] = {}
    for file in files:
        if fault := fault_of_solution(file):
            raise fault
        is_with_first = bool(by_place) and files[0].is_relative_to(file.parent)
        first = next(iter(by_place)) if is_with_first else None
        by_place.setdefault(_problem_for(names, file, needs, note, first), []).append(file)
    return tasks + [Task(place, solutions) for place, solutions in by_place.items()]


def find_problems(names: Names, words: Sequence[str]) -> list[Task]:
    """This is for a command that takes no solution."""
    for word in words:
        if not is_problem_word(names, word, is_first=True):
            said = deferred("{file} is not a problem; to choose by what has changed, use --changed")
            raise JudgeError(tr(said, file=word))
    places = [names.problem(word, may_be_tree=True) for word in words]
    return list(map(Task, places or [default_place(names.here)]))


def default_place(here: Path) -> Path:
    """Return what a command means if it is given no problem."""
    problem = problem_around(here)
    if problem and not suite_of(problem):
        return problem
    root = repository_around(here).root or current_suite(here)
    if root != BUNDLED:
        return root
    has_own = here != BUNDLED and not problem and Tree(here).problems()
    return here if has_own else BUNDLED_PROBLEMS


def is_solution(path: Path) -> bool:
    if path.is_dir():
        return has_script(path) or any(map(is_source, walk(path)))
    return is_source(path) or is_executable(path)


def fault_of_solution(path: Path) -> JudgeError | None:
    if not path.exists():
        return JudgeError(tr(MISSING, file=short_path(path)))
    return None if is_solution(path) else JudgeError(tr(NEITHER, file=short_path(path)))


def is_problem_word(names: Names, word: str, is_first: bool) -> bool:
    path = names.here / word
    if os.path.isdir(path):
        is_named = is_first or word in names.slugs and not is_solution(path)
        return is_named or bool(Tree(path).problems())
    if os.path.isfile(path):
        return is_archive(path) or (is_first and word.lower() in names.slugs)
    is_bare = not path.suffix and (is_first or Path(word).name == word)
    return is_bare or bool(names.matches(word))


def _problem_for(names: Names, file: Path, needs: Needs, note: Note, first: Path | None) -> Path:
    """`first` is the problem of the first file, if this one lies beside or above that."""
    folder, shown = file.parent, short_path(file)
    if needs == "nothing" or (needs == "spec" and named(folder, "spec.py")):
        return first or folder
    is_shared = is_suite(folder) or first not in (None, folder)  # Its sub-folders are others'.
    has_tests = Tree(folder).has_tests if is_shared else is_testable
    if needs == "tests" and (has_settings(folder) or has_tests(folder)):
        if not has_settings(folder) and len(found := names.matches(file.stem)) == 1:
            note(tr(OWN_TESTS_FIRST, file=shown, problem=found[0].name))
        return folder
    if needs == "tests" and is_testable(folder / file.stem):
        return folder / file.stem
    has_strays = any(test_file(folder, one) for one in entries(folder) if one.is_file())
    if problem := names.namesake(file.stem):
        if has_strays and needs == "tests":
            note(tr(ONLY_STRAYS, file=shown, name=problem.name))
        return problem
    if problem := problem_around(folder) or first:
        return problem
    if needs == "tests" and (has_strays or is_configured(folder)):
        return folder  # Loading it will say what is wrong.
    question = WHICH_PROBLEM if needs == "tests" else WHICH_SPEC
    raise JudgeError(tr(question, file=shown))
