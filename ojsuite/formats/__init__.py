"""A folder or a zip, in any format that we read, becomes a `Problem`. Nothing here writes to it."""

from pathlib import Path

from ojsuite.folders import named
from ojsuite.formats import folder as plain
from ojsuite.formats.settings import read_settings
from ojsuite.model import Problem

PACKAGE_MARKS = (
    "problem.yaml", "domjudge-problem.ini", "submissions", "output_validators", "output_validator",
    "input_validators", "input_format_validators", "problem_statement", "data/testdata.yaml",
    "data/secret/testdata.yaml",
)  # fmt: skip


def is_package(folder: Path) -> bool:
    """Is it a Kattis package? Hydro has a problem.yaml too, but not these folders."""
    has_data = any((folder / "data" / group).is_dir() for group in ("sample", "secret"))
    marks = PACKAGE_MARKS[:2] if has_data and named(folder, "problem.toml") else PACKAGE_MARKS
    return has_data and any((folder / mark).exists() for mark in marks)


def outline(path: Path, scratch: Path) -> Problem:
    """A problem's settings, for a run on other inputs. A folder need have no tests."""
    if path.is_file() or is_package(path) or named(path, "problem.xml"):
        return load(path, scratch)
    return plain.describe(path)


def load(
    path: Path, scratch: Path, is_interactive: bool = False, keeps_unanswered: bool = False
) -> Problem:
    """`scratch` is an empty folder, for what must be unpacked or made."""
    if path.is_file():
        from ojsuite.formats.archive import unpack

        problem = load(unpack(path, scratch), scratch, is_interactive, keeps_unanswered)
        return problem._replace(name=path.stem)
    if is_package(path):
        from ojsuite.formats.kattis import load_package

        problem = load_package(path)
    elif (xml := named(path, "problem.xml")) and not named(path, "problem.toml"):
        from ojsuite.formats.polygon import load_polygon

        problem = load_polygon(xml)
    else:
        return plain.load_folder(path, scratch, is_interactive, keeps_unanswered)
    return plain.under_own_files(problem, read_settings(path))
