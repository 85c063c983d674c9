"""Tell inputs from answers by their names, and pair them, whichever tool laid them out."""

import os
import re
from collections.abc import Iterable, Iterator
from filecmp import cmp
from pathlib import Path
from typing import NamedTuple

from ojsuite.core.messages import JudgeError, deferred, short_path, tr
from ojsuite.core.saved import read_bytes

NOT_TESTS = ("manifest.in", "makefile.in", "requirements.in", "nohup.out", "gmon.out")
INPUT_WORDS = ("in", "input", "inputs", "inp", "i")
FOLDER_WORDS = ("in", "input", "inputs", "out", "output", "outputs", "ans", "answer", "answers")
# Each has a `role`. The name is the other groups, joined; the first pattern that fits counts.
PATTERNS = (
    r"(.+)\.(?P<role>in|inp|out|ans)(?:\.txt)?",  # 1.in
    r"(?P<role>input|output|answer|in|out|ans)(?:[-_ .]|(?=\d|\.txt$))(.*)\.txt",  # input1.txt
    r"(.+\.)(?P<role>in|out?|ans)\.?(\d+[a-z]*)",  # task.in.1a, task.ou1
    r"(?P<role>input|output|in|out|ans|i(?=\.)|o(?=\.))[-_.]?(\d+)",  # I.1, in1
    r"(.+[-_.])(?P<role>input|output|answer|in|out|ans)[-_]?(\d*)\.txt",  # A_input0.txt
    r"(\d+)\.(?P<role>a)",  # 01.a
    r"(\d+)(?P<role>)",  # and its input, 01
)
IN_ROLE_FOLDER = r"(.+(?=\.(?:txt|dat)$)|[^.]+)(?:\.txt|\.dat)?(?P<role>)"  # in/a.txt, out/a.txt
TWO_INPUTS = deferred("{one} and {other} differ, and either could be the input; remove one")
TWO_ANSWERS = deferred("{one} and {other} differ, and either could be the answer; remove one")


class TestFile(NamedTuple):
    name: str
    is_input: bool
    path: Path


class Pair(NamedTuple):
    name: str
    input: Path | None
    answer: Path | None


def test_file(top: Path, path: Path) -> TestFile | None:
    """What its path from the top folder says that a file is; None if it is no test."""
    *folders, file = path.parts[len(top.parts) :]
    roles = [folder.lower() for folder in folders if folder.lower() in FOLDER_WORDS]
    patterns = (*PATTERNS[:2], IN_ROLE_FOLDER, *PATTERNS[2:]) if roles else PATTERNS
    match = next(filter(None, (re.fullmatch(f"(?is){one}", file) for one in patterns)), None)
    if match is None or file.lower() in NOT_TESTS:
        return None
    role = match["role"].lower()
    if role in ("", "out") and _is_program(path):
        return None
    role_number = match.re.groupindex["role"]
    stem = "".join(part for number, part in enumerate(match.groups(), 1) if number != role_number)
    if match.re.pattern.endswith(PATTERNS[4]):
        stem = stem.rstrip("-_.")
    name = "/".join([*(f for f in folders if f.lower() not in FOLDER_WORDS), stem or "input"])
    return TestFile(name, (roles[-1] if roles else role or "in") in INPUT_WORDS, path)


def paired(files: Iterable[TestFile]) -> Iterator[Pair]:
    by_name: dict[str, list[TestFile]] = {}
    for file in files:
        by_name.setdefault(file.name.casefold(), []).append(file)
    for alike in by_name.values():
        names = list(dict.fromkeys(file.name for file in alike if file.is_input))
        if not names:
            yield _without_marked_input(alike)
        elif len(names) == 1:
            yield _pair(names[0], alike)
        else:  # letter case tells names apart only where there are two inputs to tell apart
            yield from (_pair(name, [f for f in alike if f.name == name]) for name in names)


def _pair(name: str, files: list[TestFile]) -> Pair:
    given = _only([file.path for file in files if file.is_input], TWO_INPUTS)
    answers = [file.path for file in files if not file.is_input]
    if len(answers) > 1:  # beside A.ans1, A.out1 is what the user's own program printed
        answers = [path for path in answers if re.search(r"\.ans\d+$", path.name)] or answers
    return Pair(name, given, _only(answers, TWO_ANSWERS) if answers else None)


def _without_marked_input(answers: list[TestFile]) -> Pair:
    """The input of a1.out may be a1.txt, or just a1."""
    name, _, first = answers[0]
    for given in (first.with_suffix(".txt"), first.with_suffix("")):
        if given != first and given.is_file() and not _is_program(given):
            return Pair(name, given, _only([file.path for file in answers], TWO_ANSWERS))
    return Pair(name, None, first)


def _only(files: list[Path], fault: str) -> Path:
    for other in files[1:]:
        if not cmp(files[0], other, shallow=False):
            raise JudgeError(tr(fault, one=short_path(files[0]), other=short_path(other)))
    return files[0]


def _is_program(path: Path) -> bool:
    """A compiled solution is often named a.out, or 1001."""
    return os.access(path, os.X_OK) and read_bytes(path, 4) in (b"\x7fELF", b"\xcf\xfa\xed\xfe")
