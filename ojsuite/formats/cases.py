"""Find the pairs of input and answer files in a folder, whichever tool laid them out."""

import os
import re
from collections.abc import Iterable, Iterator
from filecmp import cmp
from pathlib import Path
from typing import NamedTuple

from ojsuite.folders import LITTER, named, natural, walk
from ojsuite.model import Case, JudgeError
from ojsuite.saved import read_bytes
from ojsuite.text import deferred, short_path, tr

SAMPLE_FOLDERS = ("samples", "sample")
CASE_FOLDERS = (*SAMPLE_FOLDERS, "test", "tests", "data", "testdata", "testcases")
CODE_FOLDERS = (
    "solutions", "submissions", "accepted", "wrong_answer", "time_limit_exceeded", "run_time_error",
    "node_modules", "site-packages",
)  # fmt: skip
PROBLEM_MARKS = ("problem.toml", "problem.yaml", "problem.xml")
NOT_TESTS = ("manifest.in", "makefile.in", "requirements.in", "nohup.out", "gmon.out")
FREOPEN_FILES = ("input.txt", "output.txt", "in.txt", "out.txt")
INPUT_WORDS = ("in", "input", "inputs", "inp", "i")
FOLDER_WORDS = ("in", "input", "inputs", "out", "output", "outputs", "ans", "answer", "answers")
# Each has a `role`. The name is the other groups, joined; the first pattern that fits counts.
PATTERNS = (
    r"(.+)\.(?P<role>in|inp|out|ans)(?:\.txt)?",  # 1.in
    r"(?P<role>input|output|answer|in|out|ans)(?:[-_ .]|(?=\d|\.txt$))(.*)\.txt",  # input1.txt
    r"(.+\.)(?P<role>in|out?|ans)\.?(\d+[a-z]*)",  # task.in.1a, task.ou1
    r"(?P<role>input|output|in|out|ans|i(?=\.)|o(?=\.))[-_.]?(\d+)",  # I.1, in1
    r"(.+[-_.])(?P<role>input|output|answer|in|out|ans)[-_]?(\d*)\.txt",  # A_input0.txt
    r"(\d+)\.(?P<role>a)",  # Polygon's 01.a
    r"(\d+)(?P<role>)",  # and its 01
)
# With no partner, my_input.txt and my_output.txt are no tests.
SCRATCH = r"\D*([-_]in|[-_.](input|output|out|answer|ans))\.txt"
TWO_INPUTS = deferred("{one} and {other} differ, and either could be the input; remove one")
TWO_ANSWERS = deferred("{one} and {other} differ, and either could be the answer; remove one")
IN_ROLE_FOLDER = r"(.+(?=\.(?:txt|dat)$)|[^.]+)(?:\.txt|\.dat)?(?P<role>)"


class TestFile(NamedTuple):
    name: str
    is_input: bool
    path: Path


def in_order(cases: Iterable[Case]) -> tuple[Case, ...]:
    return tuple(sorted(cases, key=lambda c: (not c.is_sample, natural(c.name), c.name)))


def unpaired(path: Path, is_input: bool) -> JudgeError:
    if is_input:
        return JudgeError(tr("{file} is an input with no answer file", file=short_path(path)))
    return JudgeError(tr("{file} is an answer with no input", file=short_path(path)))


def find_cases(
    folder: Path,
    also: Path | None = None,
    needs_answers: bool = True,
    is_strict: bool = True,
    keeps_unanswered: bool = False,
) -> tuple[list[Case], tuple[Path, ...]]:
    """The cases of a folder and of `also`, and the files and problems that are no part of them."""
    others: list[Path] = []
    inside: dict[str, list[tuple[str, ...]]] = {"": []}
    for parts in _files(folder, others):
        if len(parts) > 1 and parts[0].lower() in CASE_FOLDERS:
            inside.setdefault(parts[0], []).append(parts[1:])
        else:
            inside[""].append(parts)
    groups = {folder / name: files for name, files in inside.items()}
    if also and also.is_dir():
        groups[also] = list(_files(also, others))

    inner = (_test_file(g, parts) for g in groups if g != folder for parts in groups[g])
    if any(inner):  # the tests have a folder of their own
        others += [folder.joinpath(*parts) for parts in groups[folder] if _is_scratch(parts)]
        groups[folder] = [parts for parts in groups[folder] if not _is_scratch(parts)]

    cases: dict[str, Case] = {}
    lone: dict[Path, Case | None] = {}  # an input, with the case that it would be; or an answer
    for group, files in groups.items():
        in_samples = group != folder and group.name.lower() in SAMPLE_FOLDERS
        for name, given, answer in _pairs(group, files, others):
            if given is None:
                lone[answer or group] = None
                continue
            if in_samples and not name.lower().startswith("sample"):
                name = f"sample-{name}"
            is_sample = name.lower().startswith("sample") or ".dummy." in name
            while name in cases:
                name = f"{group.name}/{name}"
            case = Case(name, given, answer or Path(os.devnull), is_sample=is_sample)
            if answer is None and needs_answers:
                lone[given] = case._replace(lacks_answer=True)
            else:
                cases[name] = case
    for path in _meant_as_tests(folder, list(lone), cases.values()) if is_strict else ():
        unanswered = lone.pop(path)
        if not unanswered or not keeps_unanswered or unanswered.name in cases:
            raise unpaired(path, unanswered is not None)
        cases[unanswered.name] = unanswered
    return list(cases.values()), (*lone, *others)


def is_named_as_input(name: str) -> bool:
    """For an entry of an archive, whose contents are not at hand."""
    parts = tuple(name.replace("\\", "/").split("/"))
    if parts[-1].lower() in NOT_TESTS or any(p.startswith(".") or p in LITTER for p in parts):
        return False
    file = _test_file(Path(os.devnull), parts)
    return file.is_input if file else parts[-1].lower().endswith((".input", ".dat"))


def _is_scratch(parts: tuple[str, ...]) -> bool:
    return len(parts) == 1 and parts[0].lower() in FREOPEN_FILES


def _meant_as_tests(folder: Path, lone: list[Path], cases: Iterable[Case]) -> list[Path]:
    """The files with no partner, unless a name or a place shows that one is no test."""
    with_tests = {_home(folder, case.input) for case in cases}
    near = [path for path in lone if folder not in with_tests or _home(folder, path) in with_tests]
    return [path for path in near if not re.fullmatch(SCRATCH, path.name)]


def _home(folder: Path, file: Path) -> Path:
    """The sub-folder that holds a file. Those that are named for tests count as the folder."""
    top, *rest = file.relative_to(folder).parts if file.is_relative_to(folder) else [""]
    is_apart = rest and top.lower() not in (*CASE_FOLDERS, *FOLDER_WORDS)
    return folder / top if is_apart else folder


def _files(folder: Path, others: list[Path]) -> Iterator[tuple[str, ...]]:
    """Each file below a folder, as the parts of its path from the top."""

    def enters(inner: Path) -> bool:
        if inner.name.lower() in CODE_FOLDERS:
            return False
        top = inner.relative_to(folder).parts[0]
        is_a_problem = top.lower() not in CASE_FOLDERS and named(inner, *PROBLEM_MARKS)
        if is_a_problem or (inner.parent != folder and _is_a_suites_tests(inner)):
            others.append(inner)
            return False
        return True

    depth = len(folder.parts)
    for file in [*walk(folder, enters), *folder.glob(".cph")]:  # cph hides its tests
        if file.name.lower() not in NOT_TESTS:
            yield file.parts[depth:]


def _is_a_suites_tests(folder: Path) -> bool:
    suite = folder.parent.parent
    return folder.parent.name == "testdata" and (suite / "problems" / folder.name).is_dir()


def _pairs(
    group: Path, files: list[tuple[str, ...]], others: list[Path]
) -> Iterator[tuple[str, Path | None, Path | None]]:
    found: dict[str, list[TestFile]] = {}
    for parts in files:
        if file := _test_file(group, parts):
            found.setdefault(file.name.casefold(), []).append(file)
        else:
            others.append(group.joinpath(*parts))
    for alike in found.values():
        inputs = [file for file in alike if file.is_input]
        if not inputs:
            answers = [file.path for file in alike]
            given = _unmarked_input(answers[0])
            yield alike[0].name, given, _only(answers, TWO_ANSWERS) if given else answers[0]
        # Letter case tells names apart only where there are two inputs to tell apart.
        names = list(dict.fromkeys(file.name for file in inputs))
        for name in names:
            mine = [file for file in alike if len(names) == 1 or file.name == name]
            given = _only([file.path for file in mine if file.is_input], TWO_INPUTS)
            answers = [file.path for file in mine if not file.is_input]
            if len(answers) > 1:  # beside cpbooster's A.ans1, A.out1 is the program's own output
                answers = [p for p in answers if re.search(r"\.ans\d+$", p.name)] or answers
            yield name, given, _only(answers, TWO_ANSWERS) if answers else None


def _unmarked_input(answer: Path) -> Path | None:
    """Hydro's inputs may be a1.txt, and Polygon's have no suffix."""
    paths = (answer.with_suffix(suffix) for suffix in (".txt", ""))
    return next((p for p in paths if p != answer and p.is_file() and not _is_program(p)), None)


def _test_file(group: Path, parts: tuple[str, ...]) -> TestFile | None:
    *folders, file = parts
    roles = [folder.lower() for folder in folders if folder.lower() in FOLDER_WORDS]
    for pattern in (*PATTERNS[:2], IN_ROLE_FOLDER, *PATTERNS[2:]) if roles else PATTERNS:
        if match := re.fullmatch(f"(?is){pattern}", file):
            break
    else:
        return None
    path, role = group.joinpath(*parts), match["role"].lower()
    if role in ("", "out") and _is_program(path):
        return None
    pieces = list(match.groups())
    del pieces[match.re.groupindex["role"] - 1]
    stem = "".join(pieces)
    if pattern == PATTERNS[4]:
        stem = stem.rstrip("-_.")
    name = "/".join([*(f for f in folders if f.lower() not in FOLDER_WORDS), stem or "input"])
    return TestFile(name, (roles[-1] if roles else role or "in") in INPUT_WORDS, path)


def _only(files: list[Path], fault: str) -> Path:
    for other in files[1:]:
        if not cmp(files[0], other, shallow=False):
            raise JudgeError(tr(fault, one=short_path(files[0]), other=short_path(other)))
    return files[0]


def _is_program(path: Path) -> bool:
    """A compiled solution is often named a.out, or 1001."""
    return os.access(path, os.X_OK) and read_bytes(path, 4) in (b"\x7fELF", b"\xcf\xfa\xed\xfe")
