"""The names that mark a problem or a suite, and where each keeps its parts."""

import os
from pathlib import Path

from ojsuite.core.folders import entries, named
from ojsuite.core.messages import JudgeError, tr
from ojsuite.problem.labels import label_of
from ojsuite.runtime.places import BUNDLED, INSTALLED
from ojsuite.runtime.programs.languages import language_of

PROBLEMS, TESTDATA, SOLUTIONS = "problems", "testdata", "solutions"  # the folders of a suite
SAMPLES, TESTS = "samples", "tests"  # where we put a problem's tests
MISTAKES = "mistakes.digests"  # in testdata/NAME, how each wrong solution fails
SUBMISSIONS = "submissions"  # where Kattis has labelled solutions
SOLUTION, SETTINGS = "solution", "problem.toml"
SETTINGS_FILES = (SETTINGS, "problem.toml.txt")  # Notepad adds the .txt
PACKAGE_FILES = ("problem.yaml", "problem.xml", "domjudge-problem.ini")
# Of several solutions, the one that comes first here writes the answers.
SUFFIX_ORDER = (".py", ".cpp", ".c", ".java", ".cc", ".rs", ".go", ".kt", ".js")
OTHER_LANGUAGES = ".pas .pp .cs .fs .hs .ml .rb .php .pl .lua .ts .scala .swift .jl .nim .zig .dart"


def is_source(file: Path) -> bool:
    """Is it named as a program's text, even as one that we cannot run, such as a.pas or a.c.txt?"""
    if file.suffix.lower() == ".txt":
        file = file.with_suffix("")
    return bool(language_of(file)) or file.suffix.lower() in OTHER_LANGUAGES.split()


def is_own_solution(file: Path) -> bool:
    return Path(file.name.lower().removesuffix(".txt")).stem == SOLUTION and is_source(file)


def solutions_in(folder: Path) -> list[Path]:
    """Return its solution.py, solution.cpp and so on."""
    ranks = {suffix: rank for rank, suffix in enumerate(SUFFIX_ORDER)}
    names = sorted(os.listdir(folder)) if folder.is_dir() else []
    alike = [folder / name for name in names if name.lower().startswith(SOLUTION)]
    files = filter(is_own_solution, alike)
    return sorted(files, key=lambda file: ranks.get(file.suffix.lower(), len(ranks)))


def is_suite(folder: Path) -> bool:
    problems = folder / PROBLEMS
    if not os.path.isdir(problems) or not os.access(problems, os.R_OK):
        return False
    return any(os.access(one, os.R_OK) and named(one, SETTINGS) for one in entries(problems))


def current_suite(here: Path) -> Path:
    """Return the nearest folder, from here up, that has problems/*/problem.toml."""
    return next(filter(is_suite, (here, *here.parents)), BUNDLED)


def problem_folders(suite: Path) -> list[Path]:
    return [folder for folder in entries(suite / PROBLEMS) if folder.is_dir()]


def whole_suite(here: Path) -> list[Path]:
    suite = current_suite(here)
    if folders := problem_folders(suite):
        return folders
    raise JudgeError(tr("there are no problems in {folder}", folder=suite / PROBLEMS))


def suite_of(folder: Path) -> Path | None:
    """Return the suite that holds this problem folder, if one does."""
    if folder.parent.name != PROBLEMS:
        return None
    suite = folder.parent.parent
    has_tests = (suite / TESTDATA / folder.name).exists()
    return suite if has_tests or named(folder, SETTINGS) else None


def testdata_of(folder: Path) -> Path | None:
    suite = suite_of(folder)
    return suite / TESTDATA / folder.name if suite else None


def solution_folders(folder: Path) -> list[Path]:
    """Where a problem may keep its labelled folders, besides in its own."""
    suite = suite_of(folder)
    return [folder / SOLUTIONS, *([suite / SOLUTIONS / folder.name] if suite else [])]


def problem_served_by(folder: Path) -> Path | None:
    """Return the problems/NAME that a suite's testdata/NAME or solutions/NAME belongs to."""
    if folder.parent.name not in (TESTDATA, SOLUTIONS):
        return None
    package = folder.parent.parent / PROBLEMS / folder.name
    is_marked = named(package, *SETTINGS_FILES) or solutions_in(package)
    return package if is_marked and suite_of(package) else None


def is_a_suites_own(file: Path) -> bool:
    """Is it a problem's reference or a labelled solution, and so not a learner's program?"""
    file = file.resolve()
    if suite_of(file.parent):
        return [file] == solutions_in(file.parent)[:1]
    is_labelled = bool(label_of(file.parent)) and file.parent.parent.parent.name == SOLUTIONS
    return is_labelled and is_suite(file.parents[3])


def is_installed(path: Path) -> bool:
    return path.resolve().is_relative_to(INSTALLED)
