"""A folder, in any format that we read, becomes a `Problem`. Nothing here writes to it."""

from pathlib import Path

from ojsuite.core.cases import CASE_FOLDERS
from ojsuite.core.folders import entries, named
from ojsuite.importers.folder import (
    OWN_FILES,
    FindCases,
    bare_problem,
    read_settings,
    under_own_files,
    with_limits_only,
    with_tests,
)
from ojsuite.importers.layout import testdata_of
from ojsuite.problem.model import Problem

SITE_FILES = ("config.yaml", "config.yml", "interactive_lib.cpp", "problem.yaml")  # Hydro, Luogu
KATTIS_MARKS = (
    "problem.yaml", "domjudge-problem.ini", "submissions", "output_validators", "output_validator",
    "input_validators", "input_format_validators", "problem_statement", "data/testdata.yaml",
    "data/secret/testdata.yaml",
)  # fmt: skip


def load(
    path: Path, find: FindCases, scratch: Path, is_interactive: bool, keeps_unanswered: bool
) -> Problem:
    """`scratch` is an empty folder, for the tests that must be made."""
    settings = read_settings(path)
    if _is_kattis(path):
        from ojsuite.importers.kattis import load_package

        problem = load_package(path)
    elif (xml := named(path, "problem.xml")) and not named(path, "problem.toml"):
        from ojsuite.importers.polygon import load_polygon

        problem = load_polygon(xml)
    else:
        is_interactive |= "interactor" in settings
        problem = _under_site_files(path, find, is_interactive)
        patterns = settings.get("limits_only", [])
        may_lack_answers = keeps_unanswered or bool(patterns)
        problem = with_tests(problem, find, scratch, is_interactive, may_lack_answers)
        problem = with_limits_only(problem, patterns, keeps_unanswered)
    read = {
        *_site_files(path),
        *(named(at or path, *OWN_FILES) for at in (path, testdata_of(path))),
    }
    others = tuple(file for file in problem.other_files if file not in read)
    return under_own_files(problem._replace(other_files=others), settings)


def describe(folder: Path, find: FindCases) -> Problem:
    return under_own_files(_under_site_files(folder, find, False), read_settings(folder))


def is_configured(folder: Path) -> bool:
    """Has it the settings of another judge?"""
    return is_package(folder) or bool(_site_files(folder))


def is_package(folder: Path) -> bool:
    """Is it in a format that states all of a problem's rules?"""
    return _is_kattis(folder) or bool(named(folder, "problem.xml"))


def _is_kattis(folder: Path) -> bool:
    """Hydro has a problem.yaml too, but not these folders."""
    has_data = any((folder / "data" / group).is_dir() for group in ("sample", "secret"))
    marks = KATTIS_MARKS[:2] if has_data and named(folder, "problem.toml") else KATTIS_MARKS
    return has_data and any((folder / mark).exists() for mark in marks)


def _site_files(folder: Path) -> list[Path]:
    places = [place for place in entries(folder) if place.name.lower() in CASE_FOLDERS]
    return [file for place in (*places, folder) if (file := named(place, *SITE_FILES))]


def _under_site_files(folder: Path, find: FindCases, is_interactive: bool) -> Problem:
    if marks := _site_files(folder):
        from ojsuite.importers.site_config import load_configured

        return load_configured(bare_problem(folder), find, marks, is_interactive)
    return bare_problem(folder)
