"""Name the files of a problem that nothing uses, but which may be tests, settings or a checker.

No list of such names could be complete, so the rule is the other way round: a file is named
unless it is plainly a source, a program or something for people to read.
"""

import os
import re
from pathlib import Path

from ojsuite.core.cases import FREOPEN_FILES
from ojsuite.core.messages import short_path, tr
from ojsuite.core.saved import read_bytes
from ojsuite.core.text import decode
from ojsuite.problem.model import Problem
from ojsuite.runtime.checking.checker import Checker
from ojsuite.runtime.programs.build import EXECUTABLE_STARTS
from ojsuite.runtime.programs.languages import language_of

HARMLESS = (
    r".*(\.(h|hh|hpp|pas|cs|hs|rb|sh|bat|ipynb|o|obj|d|gch|class|jar|pyc|exe|dll|pdb|bin|log|bak"
    r"|md|tex|rst|html|pdf|docx?|pptx?|png|jpe?g|gif|svg)|~)"
)
HELPER = r"(.*[-_.])?(checker|chk|spj|interactor|grader)([-_.].*)?|check"
USES_TESTLIB = rb"\bregister(TestlibCmd|Interaction|LemonChecker)\b"
# Plain text is taken for notes, unless its name or its first line is like that of data.
DATA_NAME = (
    r".*\d|(.*[^a-z])?(in|out|ans|(in|out)put|answer|data|test|config|limit|score|subtask)s?"
)
DATA_LINE = r"[-+.\d \t]*\d[ \t]*(\r|\n|$)"
MOST_NAMED = 12


def unused_notes(problem: Problem) -> list[str]:
    """Raises JudgeError if some of the files are plainly tests."""
    used = {path for case in problem.cases for path in (case.input, case.answer)}
    checkers = {case.verifier for case in problem.cases if isinstance(case.verifier, Checker)}
    used |= {file for checker in checkers for file in checker.files}
    helpers = {checker.source.path.stem for first in checkers for checker in first.chain()}
    notes: list[str] = []
    unused: list[Path] = []
    for file in problem.other_files:
        if file in used or re.fullmatch(HARMLESS, file.name.lower()):
            continue
        if file.parent == problem.folder and file.name.lower() in FREOPEN_FILES:
            notes.append(
                tr("{file} is taken for a scratch file, not a test", file=short_path(file))
            )
            continue
        is_readable = os.path.isfile(file) and os.access(file, os.R_OK)
        start = read_bytes(file, 1 << 16) if is_readable else b""
        if not (language_of(file) or start.startswith(EXECUTABLE_STARTS)):
            if not _is_for_people(file, start):
                unused.append(file)
        elif _is_helper(file, start) and file.stem not in helpers:
            notes.append(
                tr(
                    "{file} is not used; --checker or --interactor can take it, but only if it "
                    "follows testlib's protocol",
                    file=short_path(file),
                )
            )
    if unused:
        from ojsuite.problem.unjudged import refuse_unjudged

        refuse_unjudged(unused, used)
    kinds: dict[tuple[Path, str], list[Path]] = {}
    for file in unused:
        kinds.setdefault((file.parent, file.suffix), []).append(file)
    names = [name for files in kinds.values() for name in _names(files)]
    if len(names) > MOST_NAMED:
        names[MOST_NAMED:] = [tr("and others")]
    if names:
        notes.append(
            tr("these may be tests or settings, but are not used: {files}", files=", ".join(names))
        )
    return notes


def _is_helper(file: Path, start: bytes) -> bool:
    return bool(re.fullmatch(HELPER, file.stem.lower()) or re.search(USES_TESTLIB, start))


def _is_for_people(file: Path, start: bytes) -> bool:
    is_like_data = re.fullmatch(DATA_NAME, file.stem.lower()) or re.match(DATA_LINE, decode(start))
    return file.suffix.lower() in ("", ".txt") and not is_like_data and not file.is_dir()


def _names(alike: list[Path]) -> list[str]:
    if len(alike) > 3:
        return [tr("{file} and {count:,} like it", file=short_path(alike[0]), count=len(alike) - 1)]
    return list(map(short_path, alike))
