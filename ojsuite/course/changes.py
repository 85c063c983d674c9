"""`run` on several problems, or on files that only lie in them, as `git diff` lists those."""

import os
import re
from collections.abc import Callable, Sequence
from pathlib import Path

from ojsuite.core.messages import JudgeError, short_path, tr
from ojsuite.core.pairs import test_file
from ojsuite.course.naming import Names
from ojsuite.problem.tree import has_own_tests, problem_of, problems_under
from ojsuite.runtime.programs.repository import FILE, repository_around

# Any other file may be a program, even if we do not know its language.
NO_SOLUTION = (
    r"(?i).*\.(md|rst|tex|pdf|png|jpe?g|svg|txt|toml|ya?ml|json|ini|cfg|xml|sha256|h|hh|hpp)"
    r"|\..*|makefile|license|spec\.py|(gen|generator|checker|interactor|validator)\.\w+"
)
LIBRARY_SUFFIXES = (".h", ".hh", ".hpp", ".c", ".cc", ".cpp", ".py")


def problems_meant(
    names: Names, operands: Sequence[str], note: Callable[[str], None]
) -> list[Path] | None:
    """None if the operands are solutions, after at most one problem."""
    paths = [names.here / operand for operand in operands]
    if len(paths) == 1 and paths[0].is_dir() and operands[0] not in names.slugs:
        found = list(problems_under(paths[0].resolve()))
        return found if found and found != [paths[0].resolve()] else None
    has_more_problems = any(_is_a_problem(names, operand) for operand in operands[1:])
    is_first_a_file = not paths[0].is_dir() and (paths[0].exists() or len(paths[0].suffix) > 1)
    is_first_a_file &= not operands[0].lower().endswith((".zip", ".kpp", ".rar", ".7z"))
    if not has_more_problems and not (
        is_first_a_file and any(_is_no_solution(names, path) for path in paths)
    ):
        return None
    found = [place for operand in operands for place in _places(names, operand, note)]
    return list(dict.fromkeys(place.resolve() for place in found))


def _is_a_problem(names: Names, operand: str) -> bool:
    """A folder of sources is a solution."""
    path = names.here / operand
    if path.is_dir():
        return any(
            has_own_tests(one) or (one / "problem.toml").exists() for one in problems_under(path)
        )
    return not path.exists() and not path.suffix and names.is_problem(operand)


def _is_no_solution(names: Names, path: Path) -> bool:
    if re.fullmatch(NO_SOLUTION, path.name) or (path.suffix and test_file(path.parent, path)):
        return path.exists() or problem_of(path, names.here) is not None
    return _is_library(names, path) and not names.is_problem(path.stem)


def _is_library(names: Names, path: Path) -> bool:
    repository = repository_around(path.parent)
    folders = repository.python_path if path.suffix == ".py" else repository.include
    is_inside = path.suffix in LIBRARY_SUFFIXES and any(map(path.is_relative_to, folders))
    return path.name == FILE or (is_inside and not problem_of(path, names.here))


def _places(names: Names, operand: str, note: Callable[[str], None]) -> list[Path]:
    path = names.here / operand
    if os.path.isdir(path) and operand not in names.slugs:
        return list(problems_under(path)) or [path]
    if not os.path.isfile(path) and not path.suffix and path.parent == names.here:
        return [names.problem(operand)]
    if _is_library(names, path):  # any problem may use it
        return list(problems_under(repository_around(path.parent).root or path.parent))
    if problem := problem_of(path, names.here):
        return [problem]
    if path.suffix.lower() in (".zip", ".kpp") and path.is_file():
        return [path]
    if not path.exists() and path.parent == names.here and not re.fullmatch(NO_SOLUTION, path.name):
        raise JudgeError(tr("{file}: no such file", file=short_path(path)))
    note(tr("{file} is part of no problem, so nothing is judged for it", file=short_path(path)))
    return []
