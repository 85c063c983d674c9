"""Turn a folder, in any of the formats we read, into a `Problem`. Nothing here writes to it."""

from pathlib import Path

from ojsuite.load.cases import CASE_FOLDERS, entries, find_cases
from ojsuite.load.settings import apply_toml
from ojsuite.load.spec import apply_spec
from ojsuite.load.suite import suite_of
from ojsuite.model import JudgeError, Problem
from ojsuite.text import short_path

STATEMENTS = {"en": "statement.md", "zh": "statement.zh.md"}
FOREIGN_SETTINGS = ("config.yaml", "config.yml", "problem.yaml")  # of Hydro and Luogu


def is_package(folder: Path) -> bool:
    """Is it a Kattis package? Hydro has a problem.yaml too, but not these folders."""
    marked = any((folder / name).exists() for name in ("problem.yaml", "domjudge-problem.ini"))
    return marked and any((folder / "data" / group).is_dir() for group in ("sample", "secret"))


def describe(folder: Path) -> Problem:
    """One of our problem folders, or a plain one, without its cases."""
    problem = Problem(folder.name, folder)
    files = {path.name.lower(): path for path in entries(folder)}
    if "spec.py" in files:
        problem = apply_spec(problem, files["spec.py"])
    return apply_toml(problem, files["problem.toml"]) if "problem.toml" in files else problem


def load(folder: Path) -> Problem:
    if is_package(folder):
        from ojsuite.load.kattis import load_package

        return load_package(folder)
    problem, testdata = describe(folder), testdata_of(folder)
    if testdata and (folder / "spec.py").exists() and not entries(testdata):
        raise JudgeError(
            f"{short_path(testdata)} has no tests; `generate {folder.name}` writes them"
        )
    cases, passed_over = find_cases(folder, testdata)
    if not cases:
        advice = f"; did you mean {short_path(passed_over[0])}?" if passed_over else ""
        raise JudgeError(f"{short_path(folder)} has no test cases, such as 1.in with 1.out{advice}")
    notes = [f"the inputs in {short_path(path)} are not judged" for path in passed_over]
    notes += [
        f"{short_path(path)} is not applied; give its limits and checker as flags"
        for place in (folder, *(folder / name for name in CASE_FOLDERS))
        for name in FOREIGN_SETTINGS
        if (path := place / name).is_file()
    ]
    return problem._replace(cases=cases, notes=(*problem.notes, *notes))


def testdata_of(folder: Path) -> Path | None:
    suite = suite_of(folder)
    return suite / "testdata" / folder.name if suite else None


def own_solution(problem: Problem) -> Path:
    for suffix in (".py", ".cpp", ".c", ".java"):
        if (path := problem.folder / f"solution{suffix}").exists():
            return path
    raise JudgeError(f"{short_path(problem.folder)} has no solution.py; name the file to judge")
