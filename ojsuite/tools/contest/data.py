"""A contest's problems, from its data as that is handed out: zipped, wrapped or flat."""

import os
import re
import shutil
from collections.abc import Callable, Iterator
from pathlib import Path

from ojsuite.core.folders import entries, named, natural, walk
from ojsuite.core.messages import UNPACKED, JudgeError, short_path, tr
from ojsuite.core.model import Comparison
from ojsuite.core.pairs import test_file
from ojsuite.course.naming import ARCHIVES, OTHER_ARCHIVES, SETTINGS_FILES, refuse_other_archive
from ojsuite.importers import is_package
from ojsuite.problem.archive import unpack
from ojsuite.problem.model import Problem
from ojsuite.problem.settings import FILES, Settings, apply_settings, read_settings
from ojsuite.problem.several import PART, name_of_problem
from ojsuite.problem.tree import folders_in
from ojsuite.problem.unused import HARMLESS
from ojsuite.runtime.programs.languages import language_of
from ojsuite.runtime.scores import Group

POINTS = 100
NewFolder = Callable[[], Path]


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


def as_folder(place: Path, new_folder: NewFolder) -> Path:
    refuse_other_archive(place)
    if place.is_file() and place.suffix.lower() in ARCHIVES:
        inner = unpack(place, scratch := new_folder())
        return Path(scratch, *inner.relative_to(scratch).parts[:2])  # what wraps it may be a name
    if not place.is_dir():
        raise JudgeError(tr("{folder} is not a folder", folder=short_path(place)))
    return place


def problem_folders_in(
    tests: Path, solutions: Path, new_folder: NewFolder, note: Callable[[str], None]
) -> list[Path]:
    """What has been handed in settles whether a folder is a problem, or only wraps some."""
    files = (name for _, _, names in os.walk(solutions) for name in names)
    handed_in = {name.partition(".")[0].lower() for name in files if language_of(Path(name))}

    def problems(top: Path) -> Iterator[Path]:
        folders = [one for one in folders_in(top) if one.resolve() != solutions.resolve()]
        for place in entries(top):
            is_packed = place.name.lower().endswith((*ARCHIVES, *OTHER_ARCHIVES))
            if is_packed and place.with_suffix("") not in folders:
                note(tr("{file} is not judged; unpack it into a folder", file=short_path(place)))
        yield from _split(top, {folder.name for folder in folders}, new_folder)
        for folder in folders:
            if _wraps(folder, handed_in):
                yield from problems(folder)
            elif not _holds_only_code(folder):
                yield folder

    folders = list(problems(as_folder(tests, new_folder)))
    if not folders:
        raise JudgeError(
            tr("{folder} must hold a folder of tests for each problem", folder=short_path(tests))
        )
    seen: dict[str, Path] = {}
    for folder in folders:
        if (other := seen.setdefault(folder.name, folder)) != folder:
            message = tr(
                "both {one} and {other} hold tests of {name}; name the folder that you mean",
                one=short_path(other),
                other=short_path(folder),
                name=folder.name,
            )
            raise JudgeError(message)
    return folders


def _wraps(folder: Path, handed_in: set[str]) -> bool:
    is_stated = named(folder, *SETTINGS_FILES) or is_package(folder)
    if is_stated or folder.is_symlink() or folder.name.lower() in handed_in:
        return False
    names = {name.lower() for name in _by_name(folder)} - {folder.name.lower()}
    if names & handed_in or (names and re.fullmatch(PART, folder.name)):
        return True
    if any(test_file(folder, file) for file in entries(folder) if file.is_file()):
        return False
    inner = (one for one in folders_in(folder) if not _holds_only_code(one))
    return any(not re.fullmatch(PART, one.name) or _wraps(one, handed_in) for one in inner)


def _by_name(folder: Path) -> dict[str, list[Path]]:
    groups: dict[str, list[Path]] = {}
    for file in filter(Path.is_file, entries(folder)):
        if (test := test_file(folder, file)) and test.name != name_of_problem(test.name):
            groups.setdefault(name_of_problem(test.name), []).append(file)
    return {name: files for name, files in groups.items() if not re.fullmatch(PART, name)}


def _split(folder: Path, taken: set[str], new_folder: NewFolder) -> list[Path]:
    """Each problem of a flat folder, copied into one of its own."""
    groups, made = _by_name(folder), []
    for name in sorted(groups.keys() - taken, key=natural):
        made.append(new_folder() / UNPACKED / name)
        made[-1].mkdir(parents=True)
        for file in groups[name]:
            shutil.copyfile(file, made[-1] / file.name)
    return made


def _holds_only_code(folder: Path) -> bool:
    """Such as the jury's programs, or the paper."""
    files = list(walk(folder))
    return bool(files) and all(
        language_of(f) or re.fullmatch(HARMLESS, f.name.lower()) for f in files
    )
