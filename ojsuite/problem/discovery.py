"""Which files of a problem's folder are its tests, and which lone ones are only strays."""

import re
from collections.abc import Iterable
from pathlib import Path

from ojsuite.core.cases import CASE_FOLDERS, survey, unpaired
from ojsuite.core.folders import named
from ojsuite.core.model import Case
from ojsuite.core.pairs import FOLDER_WORDS

CODE_FOLDERS = (
    "solutions", "submissions", "accepted", "wrong_answer", "time_limit_exceeded", "run_time_error",
    "brute_force", "node_modules", "site-packages",
)  # fmt: skip
PROBLEM_MARKS = ("problem.toml", "problem.yaml", "problem.xml")
# With no partner, my_input.txt and my_output.txt are no tests.
SCRATCH = r"\D*([-_]in|[-_.](input|output|out|answer|ans))\.txt"


def find_cases(
    folder: Path,
    also: Path | None = None,
    needs_answers: bool = True,
    is_strict: bool = True,
    keeps_unanswered: bool = False,
) -> tuple[list[Case], tuple[Path, ...]]:
    """The cases of a folder and of `also`, and the files and problems that are no part of them."""
    apart = list(folder.glob(".cph"))  # an editor's hidden store of tests

    def enters(inner: Path) -> bool:
        if inner.name.lower() in CODE_FOLDERS:
            return False
        top = folder if also is None or not inner.is_relative_to(also) else also
        if _is_another_problem(top, inner):
            apart.append(inner)
        return inner not in apart

    found = survey(folder, also, enters, needs_answers)
    cases = {case.name: case for case in found.cases}
    lone = dict(found.lone)
    for path in _meant_as_tests(folder, list(lone), found.cases) if is_strict else ():
        unanswered = lone.pop(path)
        if not unanswered or not keeps_unanswered or unanswered.name in cases:
            raise unpaired(path, unanswered is not None)
        cases[unanswered.name] = unanswered
    return list(cases.values()), (*lone, *apart, *found.others)


def _is_another_problem(top: Path, inner: Path) -> bool:
    if inner.relative_to(top).parts[0].lower() not in CASE_FOLDERS and named(inner, *PROBLEM_MARKS):
        return True
    is_a_suites = (inner.parent.parent / "problems" / inner.name).is_dir()
    return inner.parent != top and inner.parent.name == "testdata" and is_a_suites


def _meant_as_tests(folder: Path, lone: list[Path], cases: Iterable[Case]) -> list[Path]:
    """The files with no partner, unless a name or a place shows that one is no test."""
    with_tests = {_home(folder, case.input) for case in cases}
    near = [path for path in lone if folder not in with_tests or _home(folder, path) in with_tests]
    return [path for path in near if not re.fullmatch(SCRATCH, path.name)]


def _home(folder: Path, file: Path) -> Path:
    """The sub-folder that holds a file. Those that are named for tests count as the folder."""
    top, *rest = file.relative_to(folder).parts if file.is_relative_to(folder) else [""]
    is_apart = rest and top.lower() not in (*CASE_FOLDERS, *FOLDER_WORDS)
    return folder / top if is_apart else folder
