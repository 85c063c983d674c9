"""Find the pairs of input and answer files in a folder, whichever tool laid them out."""

import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from ojsuite.model import Case, JudgeError
from ojsuite.text import short_path

SAMPLE_FOLDERS = ("samples", "sample")
CASE_FOLDERS = (*SAMPLE_FOLDERS, "test", "tests", "data", "testdata", "testcases")
ROLES = {"in": "input", "input": "input", "inputs": "input"} | dict.fromkeys(
    ("out", "output", "outputs", "ans", "answer", "answers"), "answer"
)
BY_SUFFIX = r"(?P<name>.+)\.(?P<role>in|out|ans)(\.txt)?"
BY_PREFIX = r"(?P<role>input|output|answer|in|out|ans)([-_ .]|(?=\d|\.txt$))(?P<name>.*)\.txt"
BY_FOLDER = r"(?P<name>.+(?=\.txt$)|[^.]+)(\.txt)?"


def natural(name: str) -> list[tuple[int, str]]:
    """A sort key that puts 2 before 10."""
    parts = re.split(r"([0-9]+)", name.casefold())
    return [(int(part), "") if i % 2 else (0, part) for i, part in enumerate(parts)]


def in_order(cases: Iterable[Case]) -> tuple[Case, ...]:
    return tuple(
        sorted(cases, key=lambda case: (not case.is_sample, natural(case.name), case.name))
    )


def is_litter(name: str) -> bool:
    return name.startswith(".") or name in ("__MACOSX", "__pycache__", "Thumbs.db")


def entries(folder: Path) -> list[Path]:
    """What a folder holds, if there is such a folder."""
    names = sorted(os.listdir(folder)) if folder.is_dir() else []
    return [folder / name for name in names if not is_litter(name)]


def walk(folder: Path, above: tuple[Path, ...] = ()) -> Iterator[Path]:
    """Every file below a folder, through links, but not round a loop of them."""
    if (real := folder.resolve()) not in above:
        for path in entries(folder):
            yield from walk(path, (*above, real)) if os.path.isdir(path) else [path]


def find_cases(folder: Path, also: Path | None = None) -> tuple[tuple[Case, ...], list[Path]]:
    """The cases of a folder and of `also`, and the sub-folders whose inputs were passed over."""
    groups: dict[Path, list[Path]] = {folder: []}
    passed_over = []
    for path in entries(folder):
        if not path.is_dir():
            groups[folder].append(path)
        elif path.name.lower() in ROLES:
            groups[folder] += walk(path)
        elif path.name.lower() in CASE_FOLDERS:
            groups[path] = list(walk(path))
        elif any(path.glob("*.[iI][nN]")) and not path.name.startswith("_"):
            passed_over.append(path)
    if also:
        groups[also] = list(walk(also))

    cases: dict[str, Case] = {}
    for group, files in groups.items():
        for case in _pair(group, files):
            if group != folder and group.name.lower() in SAMPLE_FOLDERS and not case.is_sample:
                case = case._replace(name=f"sample-{case.name}")
            while case.name in cases:
                case = case._replace(name=f"{group.name}/{case.name}")
            cases[case.name] = case
    return in_order(cases.values()), passed_over


def unpaired(path: Path, role: str) -> JudgeError:
    missing = "answer file" if role == "input" else "input"
    return JudgeError(f"{short_path(path)} is an {role} with no {missing}")


def _pair(group: Path, files: list[Path]) -> Iterator[Case]:
    found: dict[str, list[tuple[str, str, Path]]] = {}
    for path in files:
        label = _label(path.parts[len(group.parts) :])
        if label and not _is_binary_a_out(path):
            found.setdefault(label[0].casefold(), []).append((*label, path))
    for alike in found.values():
        inputs = [(name, path) for name, role, path in alike if role == "input"]
        if not inputs:
            raise unpaired(alike[0][2], "answer")
        for name, path in inputs:
            # Letter case tells names apart only where there are two inputs to tell apart.
            mine = [entry for entry in alike if len(inputs) == 1 or entry[0] == name]
            _only([path for _, role, path in mine if role == "input"], "input")
            answers = [path for _, role, path in mine if role == "answer"]
            if not answers:
                raise unpaired(path, "input")
            yield Case(name, path, _only(answers, "answer"))


def _label(parts: tuple[str, ...]) -> tuple[str, str] | None:
    """A file's case name and role, from its path within its group."""
    *folders, file = parts
    roles = [ROLES[folder.lower()] for folder in folders if folder.lower() in ROLES]
    for pattern in (BY_SUFFIX, BY_PREFIX, BY_FOLDER)[: 3 if roles else 2]:
        if match := re.fullmatch(pattern, file, re.IGNORECASE | re.DOTALL):
            name = [folder for folder in folders if folder.lower() not in ROLES]
            role = roles[-1] if roles else ROLES[match["role"].lower()]
            return "/".join([*name, match["name"] or "input"]), role
    return None


def _only(files: list[Path], role: str) -> Path:
    if len(files) > 1:
        from filecmp import cmp

        if others := [file for file in files if not cmp(files[0], file, shallow=False)]:
            both = f"{short_path(files[0])} and {short_path(others[0])}"
            raise JudgeError(f"{both} differ, and either could be the {role}; remove one")
    return files[0]


def _is_binary_a_out(path: Path) -> bool:
    if path.name != "a.out" or not os.access(path, os.X_OK):
        return False
    with path.open("rb") as file:
        return b"\0" in file.read(16)
