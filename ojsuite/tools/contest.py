"""A mock contest, as NOIP and CSP lay one out and judge it."""

from collections.abc import Callable
from pathlib import Path

from ojsuite.core.folders import entries, natural
from ojsuite.core.messages import JudgeError, short_path, tr
from ojsuite.core.model import Comparison
from ojsuite.course.naming import ARCHIVES
from ojsuite.importers import is_package
from ojsuite.problem.judging import not_compiled
from ojsuite.problem.model import Problem, Result
from ojsuite.problem.settings import FILES, Settings, apply_settings, read_settings
from ojsuite.runtime.programs.languages import language_of
from ojsuite.runtime.scores import Group

POINTS = 100


def under_contest_rules(problem: Problem, is_stdio: bool) -> Problem:
    """They hold wherever the problem states nothing else."""
    stated = read_settings(problem.folder)
    rules: Settings = {}
    has_streams = problem.blank.input_file or problem.blank.output_file or stated.keys() & FILES
    if is_stdio:
        rules.update(input_file="", output_file="")
    elif not (has_streams or is_package(problem.folder) or problem.is_interactive):
        rules.update(input_file=f"{problem.name}.in", output_file=f"{problem.name}.out")
    if "compare" not in stated and all(case.verifier == Comparison() for case in problem.cases):
        rules.update(compare="lines")
    counted = [case for case in problem.cases if not case.is_sample] or problem.cases
    shares = Group(problem.name, tuple(case.name for case in counted), POINTS, "sum")
    return apply_settings(problem, rules)._replace(scoring=problem.scoring or shares)


def problem_folders_in(tests: Path, solutions: Path, note: Callable[[str], None]) -> list[Path]:
    for folder in (tests, solutions):
        if not folder.is_dir():
            raise JudgeError(tr("{folder} is not a folder", folder=short_path(folder)))
    places = [place for place in entries(tests) if place.resolve() != solutions.resolve()]
    folders = sorted(filter(Path.is_dir, places), key=lambda folder: natural(folder.name))
    if not folders:
        raise JudgeError(
            tr("{folder} must hold a folder of tests for each problem", folder=short_path(tests))
        )
    for place in places:
        if place.suffix.lower() in ARCHIVES and place.with_suffix("") not in folders:
            note(tr("{file} is not judged; unpack it into a folder", file=short_path(place)))
    return folders


def entry_for(problem: Problem, folder: Path, note: Callable[[str], None]) -> Path | Result:
    """The source to judge; or, if there is none, the result of that."""
    name = problem.name
    sources, misspelt = _sources_for(name, folder)
    for other in map(short_path, sources[1:]):
        note(tr("{file} is judged, and {other} is not", file=short_path(sources[0]), other=other))
    if sources:
        return sources[0]
    why = tr(
        "there is no {name}.cpp or {name}/{name}.cpp in {folder}",
        name=name,
        folder=short_path(folder),
    )
    if misspelt:
        why = tr(
            "{file} scores 0, because its letter case differs from the name {name}",
            file=short_path(misspelt[0]),
            name=name,
        )
    return not_compiled(problem, folder / f"{name}.cpp", why)


def _sources_for(name: str, folder: Path) -> tuple[list[Path], list[Path]]:
    """The problem's sources, the one to judge first; and those that differ only in letter case."""
    inner = [f for sub in entries(folder) if sub.name.lower() == name.lower() for f in entries(sub)]
    sources = [f for f in (*inner, *entries(folder)) if f.is_file() and language_of(f)]
    alike = [file for file in sources if file.stem.lower() == name.lower()]
    alike.sort(key=lambda file: file.suffix != ".cpp")
    exact = [
        file
        for file in alike
        if file.name == name + file.suffix.lower()
        and (file.parent == folder or file.parent.name == name)
    ]
    return exact, [file for file in alike if file not in exact]
