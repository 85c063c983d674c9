"""A folder, in any format that we read, becomes a `Package`. Nothing here writes to it."""

import os
from pathlib import Path

from ojsuite.core.cases import CASE_FOLDERS
from ojsuite.core.folders import named
from ojsuite.importers.folder import (
    OWN_FILES,
    FindCases,
    read_own_submissions,
    read_settings,
    with_limits_only,
    with_own_files,
    with_tests,
)
from ojsuite.importers.layout import MISTAKES, testdata_of
from ojsuite.problem.labels import Submission
from ojsuite.problem.package import Package

SITE_FILES = ("config.yaml", "config.yml", "interactive_lib.cpp", "problem.yaml")  # Hydro, Luogu
KATTIS_MARKS = (
    "problem.yaml", "domjudge-problem.ini", "submissions", "output_validators", "output_validator",
    "input_validators", "input_format_validators", "problem_statement", "data/testdata.yaml",
    "data/secret/testdata.yaml",
)  # fmt: skip


def load(
    path: Path, find: FindCases, scratch: Path, is_interactive: bool, keeps_unanswered: bool
) -> Package:
    """`scratch` is an empty folder, for the tests that must be made."""
    settings = read_settings(path)
    if _is_kattis(path):
        from ojsuite.importers.kattis import load_kattis

        package = load_kattis(path)
    elif xml := _find_polygon_file(path):
        from ojsuite.importers.polygon import load_polygon

        package = load_polygon(xml)
    else:
        is_interactive = is_interactive or settings.interactor is not None
        package = _load_site_files(path, find, is_interactive)
        may_lack_answers = keeps_unanswered or bool(settings.limits_only)
        package = with_tests(package, find, scratch, is_interactive, may_lack_answers)
        package = with_limits_only(package, settings.limits_only, keeps_unanswered)
    read = {
        *_site_files(path),
        *(named(at or path, *OWN_FILES) for at in (path, testdata_of(path))),
    }
    others = tuple(
        file for file in package.other_files if file not in read and file.name != MISTAKES
    )
    return with_own_files(package._replace(other_files=others), settings)


def describe(folder: Path, find: FindCases) -> Package:
    return with_own_files(_load_site_files(folder, find, False), read_settings(folder))


def load_submissions(folder: Path) -> list[Submission]:
    """Return the solutions that are filed under what they must get. Few commands need these."""
    if _is_kattis(folder):
        from ojsuite.importers.kattis.submissions import read_kattis_submissions

        return read_kattis_submissions(folder)
    if xml := _find_polygon_file(folder):
        from ojsuite.importers.polygon import read_polygon_submissions

        return read_polygon_submissions(xml)
    return read_own_submissions(folder)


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
    names = sorted(os.listdir(folder)) if folder.is_dir() else []
    places = [folder / name for name in names if name.lower() in CASE_FOLDERS]
    return [file for place in (*places, folder) if (file := named(place, *SITE_FILES))]


def _find_polygon_file(folder: Path) -> Path | None:
    return None if named(folder, "problem.toml") else named(folder, "problem.xml")


def _load_site_files(folder: Path, find: FindCases, is_interactive: bool) -> Package:
    package = Package(folder.name, folder)
    if marks := _site_files(folder):
        from ojsuite.importers.site_config import load_configured

        return load_configured(package, find, marks, is_interactive)
    return package
