"""A folder of tests: plain, or with our problem.toml and spec.py."""

import re
import symtable
from fnmatch import fnmatchcase
from functools import partial
from pathlib import Path
from typing import Any

from ojsuite.core.cases import in_order, unpaired
from ojsuite.core.folders import entries, named
from ojsuite.core.messages import JudgeError, short_path, tr
from ojsuite.core.model import Case
from ojsuite.core.saved import read_bytes
from ojsuite.problem.discovery import find_cases
from ojsuite.problem.labels import SUITE_RULES, suite_solutions
from ojsuite.problem.model import Problem, Submission
from ojsuite.problem.settings import apply_settings
from ojsuite.problem.subtasks import with_subtasks
from ojsuite.problem.suite import is_suite, suite_of, testdata_of
from ojsuite.runtime.checking.checker import Checker
from ojsuite.runtime.programs.source import Source
from ojsuite.runtime.schema import read_text

PINS = "large.sha256"
PINNED_PAIR = r"([0-9a-f]{64}) [ *](\w[\w.-]*)\.in\s+([0-9a-f]{64}) [ *]\2\.out"
OWN_FILES = ("problem.toml", "problem.toml.txt", PINS)
SOLUTION_SUFFIXES = (".py", ".cpp", ".c", ".java", ".cc", ".rs", ".go", ".kt", ".js")
OWN_SOLUTIONS = [f"solution{suffix}" for suffix in SOLUTION_SUFFIXES]


def bare_problem(folder: Path) -> Problem:
    return Problem(folder.name, folder, submissions=partial(_submissions, folder))


def with_tests(
    problem: Problem, scratch: Path, is_interactive: bool, keeps_unanswered: bool
) -> Problem:
    """The problem with the cases in its folder, unless it has them already."""
    folder, testdata = problem.folder, testdata_of(problem.folder)
    if testdata and named(folder, "spec.py") and not entries(testdata):
        advice = f"`generate {folder.name}` writes them"
        raise JudgeError(f"{short_path(testdata)} has no tests; {advice}")
    if not problem.cases:
        cases, others = find_cases(
            folder, testdata, needs_answers=not is_interactive, keeps_unanswered=keeps_unanswered
        )
        pins = _pinned(testdata / PINS) if testdata else {}
        large = [Case(name, scratch / f"{name}.in", scratch / f"{name}.out") for name in pins]
        problem = problem._replace(cases=(*in_order(cases), *large), large=pins, other_files=others)
    if not problem.cases:
        unread = [f for f in problem.other_files if f.suffix not in SOLUTION_SUFFIXES]
        unread = [f for f in unread if f.name.lower() not in OWN_FILES]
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


def is_a_suites_own(file: Path) -> bool:
    """Is it a problem's reference or a labelled solution, and so not a learner's program?"""
    file = file.resolve()
    if suite_of(file.parent):
        return file == named(file.parent, *OWN_SOLUTIONS)
    is_labelled = file.parent.name in SUITE_RULES and file.parent.parent.parent.name == "solutions"
    return is_labelled and is_suite(file.parents[3])


def own_solutions(folder: Path) -> list[Path]:
    """The first writes the answers. A starter that is still only a comment yields to any other."""
    paths = [path for name in OWN_SOLUTIONS if (path := named(folder, name))]
    if not paths:
        raise JudgeError(
            tr("{file} has no solution.py; name the file to judge", file=short_path(folder))
        )
    if len(paths) > 1 and re.fullmatch(rb"#.*\s*", read_bytes(paths[0])):
        return paths[1:]
    return paths


def own_solution(folder: Path) -> Path:
    """For a command that takes just one."""
    first, *others = own_solutions(folder)
    if others:
        message = tr(
            "there are both {one} and {other}; name the file that you mean",
            one=short_path(first),
            other=short_path(others[0]),
        )
        raise JudgeError(message)
    return first


def under_own_files(problem: Problem, settings: dict[str, Any]) -> Problem:
    if spec := named(problem.folder, "spec.py"):
        hooks = hooks_in(spec)
        if "check" in hooks:
            checker = Checker(Source(spec), "check")
            problem = problem.each_case(
                lambda case: case._replace(verifier=case.verifier and checker)
            )
        if "hint" in hooks:
            problem = problem._replace(hinter=Checker(Source(spec), "hint"))
    problem = apply_settings(problem, settings)
    has_subtasks = problem.cases and "subtask" in settings
    return with_subtasks(problem, settings["subtask"]) if has_subtasks else problem


def _pinned(pins: Path) -> dict[str, tuple[str, str]]:
    """The tests that are made on first use, from a list in the format of sha256sum."""
    text = read_text(pins) if pins.exists() else ""
    if re.sub(PINNED_PAIR, "", text).strip():
        raise JudgeError(f"{short_path(pins)} is damaged; `generate` writes it")
    return {name: (given, answer) for given, name, answer in re.findall(PINNED_PAIR, text)}


def _submissions(folder: Path) -> list[Submission]:
    suite = suite_of(folder)
    homes = [folder, folder / "solutions", *([suite / "solutions" / folder.name] if suite else [])]
    has_own = suite or named(folder, *OWN_SOLUTIONS)
    return suite_solutions(own_solutions(folder) if has_own else [], homes)


def hooks_in(spec: Path) -> set[str]:
    """The names that a spec.py defines, which can be found without running it."""
    try:
        return set(symtable.symtable(spec.read_bytes(), str(spec), "exec").get_identifiers())  # type: ignore[arg-type,unused-ignore]
    except (SyntaxError, ValueError, RecursionError) as error:
        raise JudgeError(f"{short_path(spec)}: {error}") from None
