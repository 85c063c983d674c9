"""The cases of a folder."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from ojsuite.core.folders import natural, walk
from ojsuite.core.messages import JudgeError, short_path, tr
from ojsuite.core.model import Case
from ojsuite.core.pairs import NOT_TESTS, paired, test_file
from ojsuite.core.process.launch import NO_INPUT

SAMPLE_FOLDERS = ("samples", "sample")
CASE_FOLDERS = (*SAMPLE_FOLDERS, "test", "tests", "data", "testdata", "testcases")
FREOPEN_FILES = ("input.txt", "output.txt", "in.txt", "out.txt")


class Survey(NamedTuple):
    cases: list[Case]
    lone: dict[Path, Case | None]  # an input, with the case that it would be; or an answer
    others: list[Path]


def cases_in(folder: Path) -> tuple[Case, ...]:
    """Every test under a folder. A file that lacks its partner is an error."""
    found = survey(folder.absolute())
    for path, case in found.lone.items():
        raise unpaired(path, is_input=case is not None)
    return in_order(found.cases)


def in_order(cases: Iterable[Case]) -> tuple[Case, ...]:
    return tuple(sorted(cases, key=lambda c: (not c.is_sample, natural(c.name), c.name)))


def unpaired(path: Path, is_input: bool) -> JudgeError:
    if is_input:
        return JudgeError(tr("{file} is an input with no answer file", file=short_path(path)))
    return JudgeError(tr("{file} is an answer with no input", file=short_path(path)))


def survey(
    folder: Path,
    also: Path | None = None,
    is_part: Callable[[Path], bool] = lambda path: True,
    needs_answers: bool = True,
) -> Survey:
    """Sort the files of a folder, and of `also`, into cases, lone halves of one, and the rest."""
    homes = _by_home(folder, filter(is_part, walk(folder, is_part)))
    if also:
        homes[also] = list(filter(is_part, walk(also, is_part)))
    tests = {path: test_file(home, path) for home, paths in homes.items() for path in paths}
    if any(tests[path] for home, paths in homes.items() if home != folder for path in paths):
        # The tests have a folder of their own, so these are what a freopen left.
        scratch = [path for path in homes[folder] if path.name.lower() in FREOPEN_FILES]
        tests |= {path: None for path in scratch if path.parent == folder}

    cases: dict[str, Case] = {}
    lone: dict[Path, Case | None] = {}
    for home, paths in homes.items():
        in_samples = home != folder and home.name.lower() in SAMPLE_FOLDERS
        for name, given, answer in paired(filter(None, map(tests.get, paths))):
            if given is None:
                lone[answer or home] = None
                continue
            if in_samples and not name.lower().startswith("sample"):
                name = f"sample-{name}"
            is_sample = name.lower().startswith("sample") or ".dummy." in name
            while name in cases:
                name = f"{home.name}/{name}"
            case = Case(name, given, answer or NO_INPUT, is_sample=is_sample)
            if answer is None and needs_answers:
                lone[given] = case._replace(lacks_answer=True)
            else:
                cases[name] = case
    others = [path for path in tests if not tests[path] and path.name.lower() not in NOT_TESTS]
    return Survey(list(cases.values()), lone, others)


def _by_home(folder: Path, files: Iterable[Path]) -> dict[Path, list[Path]]:
    """A test is named by its path from its home: a folder such as tests/, or else the top one."""
    homes: dict[Path, list[Path]] = {folder: []}
    for file in files:
        top, *rest = file.parts[len(folder.parts) :]
        home = folder / top if rest and top.lower() in CASE_FOLDERS else folder
        homes.setdefault(home, []).append(file)
    return homes
