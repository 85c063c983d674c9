"""A folder of tests: plain, or with our problem.toml and spec.py."""

import re
from fnmatch import fnmatchcase
from functools import partial
from pathlib import Path
from typing import Protocol

from ojsuite.core.cases import in_order, unpaired
from ojsuite.core.folders import entries, named
from ojsuite.core.messages import JudgeError, errors_in, short_path, tr
from ojsuite.core.model import Case
from ojsuite.core.saved import read_bytes
from ojsuite.importers.layout import (
    SETTINGS,
    SETTINGS_FILES,
    SUBMISSIONS,
    is_source,
    solution_folders,
    solutions_in,
    testdata_of,
)
from ojsuite.problem.labels import suite_solutions
from ojsuite.problem.large import PINS
from ojsuite.problem.model import Problem, Submission
from ojsuite.problem.settings import Settings, apply_settings, checked, from_folder
from ojsuite.problem.spec import hooks_in
from ojsuite.problem.subtasks import with_subtasks
from ojsuite.runtime.checking.checker import Checker
from ojsuite.runtime.programs.source import Source
from ojsuite.runtime.schema import read_text, read_toml

PINNED_PAIR = r"([0-9a-f]{64}) [ *](\w[\w.-]*)\.in\s+([0-9a-f]{64}) [ *]\2\.out"
OWN_FILES = (*SETTINGS_FILES, PINS)


class FindCases(Protocol):
    """Returns the cases that lie in a problem's folder, and its other files."""

    def __call__(
        self, needs_answers: bool = True, is_strict: bool = True, keeps_unanswered: bool = False
    ) -> tuple[list[Case], tuple[Path, ...]]: ...


def read_settings(folder: Path) -> Settings:
    """A folder's problem.toml, checked."""
    path = named(folder, *SETTINGS_FILES)
    if path is None:
        return {}
    settings = read_toml(path)
    with errors_in(short_path(path)):
        checked(settings)
    if path.suffix.lower() == ".txt":  # as Notepad saves it
        renamed = tr("{name} is read as problem.toml; drop the .txt", name=path.name)
        settings["note"] = "; ".join(filter(None, [renamed, settings.get("note")]))
    return from_folder(folder, settings)


def bare_problem(folder: Path) -> Problem:
    return Problem(folder.name, folder, submissions=partial(_submissions, folder))


def with_tests(
    problem: Problem, find: FindCases, scratch: Path, is_interactive: bool, keeps_unanswered: bool
) -> Problem:
    """The problem with the cases in its folder, unless it has them already."""
    folder, testdata = problem.folder, testdata_of(problem.folder)
    if testdata and named(folder, "spec.py") and not entries(testdata):
        advice = f"`generate {folder.name}` writes them"
        raise JudgeError(f"{short_path(testdata)} has no tests; {advice}")
    if not problem.cases:
        cases, others = find(needs_answers=not is_interactive, keeps_unanswered=keeps_unanswered)
        pins = _pinned(testdata / PINS) if testdata else {}
        large = [Case(name, scratch / f"{name}.in", scratch / f"{name}.out") for name in pins]
        problem = problem._replace(cases=(*in_order(cases), *large), large=pins, other_files=others)
    if not problem.cases:
        unread = [file for file in problem.other_files if not is_source(file)]
        unread = [file for file in unread if file.name.lower() not in OWN_FILES]
        notes = [
            *problem.notes,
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
    return problem


def with_limits_only(problem: Problem, patterns: list[str], keeps_unanswered: bool) -> Problem:
    """An input with no answer, if the user has marked it so, tests only time and memory."""
    cases, marked = [], []
    for case in problem.cases:
        if case.lacks_answer and any(fnmatchcase(case.name, pattern) for pattern in patterns):
            case = case._replace(lacks_answer=False, verifier=None)
            marked.append(case.name)
        elif case.lacks_answer and not keeps_unanswered:
            raise unpaired(case.input, is_input=True)
        cases.append(case)
    note = tr("only the limits are checked on {cases}, and not the output", cases=", ".join(marked))
    return problem._replace(cases=tuple(cases)).noting(*[note] * bool(marked))


def under_own_files(problem: Problem, settings: Settings) -> Problem:
    if spec := named(problem.folder, "spec.py"):
        hooks = hooks_in(spec)
        if "check" in hooks:
            checker = Checker(Source(spec), "check")
            problem = problem.each_case(
                lambda case: case._replace(verifier=case.verifier and checker)
            )
        if "hint" in hooks:
            problem = problem._replace(hinter=Checker(Source(spec), "hint"))
    problem = apply_settings(problem._replace(solutions=_written(problem.folder)), settings)
    if problem.cases and "subtask" in settings:
        with errors_in(short_path(problem.folder / SETTINGS)):
            return with_subtasks(problem, settings["subtask"])
    return problem


def _written(folder: Path) -> tuple[Path, ...]:
    """Its own solutions. A starter that is still only a comment yields to any other."""
    files = tuple(solutions_in(folder))
    if len(files) > 1 and re.fullmatch(rb"#.*\s*", read_bytes(files[0])):
        return files[1:]
    return files


def _pinned(pins: Path) -> dict[str, tuple[str, str]]:
    """The tests that are made on first use, from a list in the format of sha256sum."""
    text = read_text(pins) if pins.exists() else ""
    if re.sub(PINNED_PAIR, "", text).strip():
        raise JudgeError(f"{short_path(pins)} is damaged; `generate` writes it")
    return {name: (given, answer) for given, name, answer in re.findall(PINNED_PAIR, text)}


def _submissions(folder: Path) -> list[Submission]:
    return suite_solutions(
        list(_written(folder)), [folder, folder / SUBMISSIONS, *solution_folders(folder)]
    )
