"""A folder of tests: plain, or with our problem.toml and spec.py."""

import re
from collections.abc import Sequence
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Protocol

from ojsuite.core.cases import in_order, unpaired
from ojsuite.core.folders import entries, named
from ojsuite.core.messages import JudgeError, errors_in, short_path, tr
from ojsuite.core.model import Case
from ojsuite.core.saved import read_bytes
from ojsuite.importers.layout import (
    MISTAKES,
    SETTINGS,
    SETTINGS_FILES,
    SUBMISSIONS,
    is_source,
    solution_folders,
    solutions_in,
    testdata_of,
)
from ojsuite.importers.subtasks import with_subtasks
from ojsuite.problem.labels import Submission, suite_solutions
from ojsuite.problem.large import PINS
from ojsuite.problem.package import Package
from ojsuite.problem.settings import Settings, parse_settings
from ojsuite.problem.spec import hooks_in
from ojsuite.runtime.checking.checker import Checker
from ojsuite.runtime.programs.source import Source
from ojsuite.runtime.schema import read_text, read_toml

PINNED_PAIR = r"([0-9a-f]{64}) [ *](\w[\w.-]*)\.in\s+([0-9a-f]{64}) [ *]\2\.out"
OWN_FILES = (*SETTINGS_FILES, PINS, MISTAKES)


class FindCases(Protocol):
    """Returns the cases that lie in a problem's folder, and its other files."""

    def __call__(
        self, needs_answers: bool = True, is_strict: bool = True, keeps_unanswered: bool = False
    ) -> tuple[list[Case], tuple[Path, ...]]: ...


def read_settings(folder: Path) -> Settings:
    """Return what the folder's problem.toml says, if it has one."""
    path = named(folder, *SETTINGS_FILES)
    if path is None:
        return Settings()
    table = read_toml(path)
    with errors_in(short_path(path)):
        settings = parse_settings(table)
    if path.suffix.lower() == ".txt":  # That is how Notepad saves it.
        renamed = tr("{name} is read as problem.toml; drop the .txt", name=path.name)
        settings = settings._replace(note="; ".join(filter(None, [renamed, settings.note])))
    return settings.starting_from(folder)


def with_tests(
    package: Package, find: FindCases, scratch: Path, is_interactive: bool, keeps_unanswered: bool
) -> Package:
    """Return the problem with the cases in its folder, unless it has them already."""
    folder, testdata = package.folder, testdata_of(package.folder)
    if testdata and named(folder, "spec.py") and not entries(testdata):
        advice = f"`generate {folder.name}` writes them"
        raise JudgeError(f"{short_path(testdata)} has no tests; {advice}")
    if not package.cases:
        cases, others = find(needs_answers=not is_interactive, keeps_unanswered=keeps_unanswered)
        pins = _read_pins(testdata / PINS) if testdata else {}
        large = [Case(name, scratch / f"{name}.in", scratch / f"{name}.out") for name in pins]
        package = package._replace(cases=(*in_order(cases), *large), large=pins, other_files=others)
    if not package.cases:
        unread = [file for file in package.other_files if not is_source(file)]
        unread = [file for file in unread if file.name.lower() not in OWN_FILES]
        notes = [
            *package.notes,
            *(tr("{file} is not read", file=short_path(file)) for file in unread[:3]),
        ]
        advice = "".join(f"; {note}" for note in notes)
        raise JudgeError(
            tr(
                "{file} has no test cases, such as 1.in with 1.out{advice}",
                file=short_path(folder),
                advice=advice,
            )
        )
    return package


def with_limits_only(package: Package, patterns: Sequence[str], keeps_unanswered: bool) -> Package:
    """An input with no answer, if the user has marked it so, tests only time and memory."""
    cases, marked = [], []
    for case in package.cases:
        if case.lacks_answer and any(fnmatchcase(case.name, pattern) for pattern in patterns):
            case = case._replace(lacks_answer=False, verifier=None)
            marked.append(case.name)
        elif case.lacks_answer and not keeps_unanswered:
            raise unpaired(case.input, is_input=True)
        cases.append(case)
    if not marked:
        return package
    note = tr("only the limits are checked on {cases}, and not the output", cases=", ".join(marked))
    return package._replace(cases=tuple(cases)).with_notes(note)


def with_own_files(package: Package, settings: Settings) -> Package:
    """Add what our own files say, in any format's folder: spec.py, solution.* and problem.toml."""
    if spec := named(package.folder, "spec.py"):
        package = _with_hooks(package, spec)
    package = package._replace(
        settings=settings,
        solutions=_find_solutions(package.folder),
        title=settings.title or package.title,
        site=settings.site._replace(url=settings.site.url or package.site.url),
        time_rule=package.time_rule if settings.time_limit is None else None,
    )
    if package.cases and settings.subtask is not None:
        with errors_in(short_path(package.folder / SETTINGS)):
            return with_subtasks(package, settings.subtask)
    return package


def _with_hooks(package: Package, spec: Path) -> Package:
    hooks = hooks_in(spec)
    if "hint" in hooks:
        package = package._replace(hinter=Checker(Source(spec), "hint"))
    if "check" not in hooks:
        return package
    checker = Checker(Source(spec), "check")
    cases = [case._replace(verifier=checker) if case.verifier else case for case in package.cases]
    default_case = package.default_case._replace(verifier=checker)
    return package._replace(cases=tuple(cases), default_case=default_case)


def _find_solutions(folder: Path) -> tuple[Path, ...]:
    """Return its own solutions. A starter that is still only a comment yields to any other."""
    files = tuple(solutions_in(folder))
    if len(files) > 1 and re.fullmatch(rb"#.*\s*", read_bytes(files[0])):
        return files[1:]
    return files


def _read_pins(pins: Path) -> dict[str, tuple[str, str]]:
    """Return the tests that are made on first use, from a list in the format of sha256sum."""
    text = read_text(pins) if pins.exists() else ""
    if re.sub(PINNED_PAIR, "", text).strip():
        raise JudgeError(f"{short_path(pins)} is damaged; `generate` writes it")
    return {name: (given, answer) for given, name, answer in re.findall(PINNED_PAIR, text)}


def read_own_submissions(folder: Path) -> list[Submission]:
    homes = [folder, folder / SUBMISSIONS, *solution_folders(folder)]
    return suite_solutions(list(_find_solutions(folder)), homes)
