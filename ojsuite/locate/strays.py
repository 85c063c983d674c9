"""A problem's unused files. An unjudged test or checker is an error, as AC would be half true.

No list of names could be complete. So the rule is that tests come in twos: two files that go
together, of which one is like data, are a test. A file alone is a stray, and gets a note.
"""

import os
import re
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path

from ojsuite.core.cases import CASE_FOLDERS
from ojsuite.core.messages import JudgeError, deferred, short_path, tr
from ojsuite.core.model import Case
from ojsuite.core.saved import read_bytes
from ojsuite.importers import is_configured
from ojsuite.importers.layout import is_source
from ojsuite.locate.archives import hides_tests, is_archive
from ojsuite.problem.package import Package
from ojsuite.runtime.checking.checker import Checker
from ojsuite.runtime.programs.build import EXECUTABLE_STARTS
from ojsuite.runtime.programs.repository import FILE

PAGE = r".*\.(md|rst|tex|typ|adoc|desc|hint|html|pdf|docx?|pptx?|png|jpe?g|gif|svg|webp)"
TEMPLATE = r".*\.(h|hpp|cmake|pc|sh)\.in"
BY_PRODUCT = r".*(\.(h|hh|hpp|sh|bat|ipynb|o|obj|d|gch|class|jar|pyc|exe|dll|pdb|bin|log|bak)|~)"
WINDOWS_MARK = r".*zone\.identifier"  # WSL puts one beside each file that was downloaded.
# With no partner, my_input.txt and my_output.txt are no tests.
SCRATCH = rf"\D*([-_]in|[-_.](input|output|out|answer|ans))\.txt|{TEMPLATE}"
ROLE = r"(std)?(in|out)(put)?|inp|ans(wer)?|exp(ect(ed)?)?|correct|ok|sol|dat|输入|输出|答案"
WORD = r"\d+|[^\W\d_]+"
NUMBERS = rb"[-+.\d \t]*\d[ \t]*(\r|\n|$)"
MARKUP = rb'\s*(<[?!A-Za-z]|\[[A-Za-z]|\{\s*")'  # An IDE's project files come in twos as well.
CHECKER = r"(.*[-_.])?(checker|chk|spj|interactor|grader)([-_.].*)?"
USES_TESTLIB = rb"\bregister(TestlibCmd|Interaction|LemonChecker)\b"
MOST_NAMED = 12

UNUSED_CHECKER = deferred(
    "{file} looks like a checker or an interactor, but is not used. If it follows testlib's "
    "protocol, name it as `checker` or `interactor` in problem.toml; if not, add it to `ignore` "
    "there. With `run`, you can also give --checker, --interactor or --compare"
)
PACKED_TESTS = deferred(
    "{file} may hold tests that would not be judged; unpack it here, or add it to `ignore`"
)
BROKEN_LINK = deferred("the link {file} leads nowhere; fix it, or add it to `ignore`")
UNJUDGED_PAIR = deferred(
    "{one} and {other} look like a test, but would not be judged; name them like 1.in and 1.out, "
    "or add them to `ignore` in problem.toml"
)


def check_strays(
    package: Package, cases: Collection[Case], used: Collection[Path], is_rule_typed: bool
) -> list[str]:
    """Return notes. `cases` are as they will be judged, and `used` are all else that will be."""
    checkers = {case.verifier for case in cases if isinstance(case.verifier, Checker)}
    helpers = {link.source.path.stem for checker in checkers for link in checker.chain()}
    known = {*used, *(file for checker in checkers for file in checker.files)}
    files = [file for file in package.other_files if file not in known]
    notes = []
    for file in files:
        if is_source(file) and file.stem not in helpers and _is_checker(file):
            message = tr(UNUSED_CHECKER, file=short_path(file))
            if not (checkers or is_rule_typed or is_configured(package.folder)):
                raise JudgeError(message)
            notes.append(tr("{file} is not used", file=short_path(file)))
    return notes + check_leftovers(package.folder, files, package.cases)


def check_leftovers(top: Path, files: Iterable[Path], cases: Collection[Case]) -> list[str]:
    """Returns notes on those of the files that are no tests, sources, programs or pages."""
    tests = {path for case in cases for path in (case.input, case.answer)}
    strays = [file for file in files if file not in tests and not _is_harmless(file)]
    for file in strays:
        if is_archive(file) and hides_tests(file, tests):
            raise JudgeError(tr(PACKED_TESTS, file=short_path(file)))
        if is_broken_link(file):
            raise JudgeError(tr(BROKEN_LINK, file=short_path(file)))
    if pair := find_pair(top, strays, cases):
        raise JudgeError(tr(UNJUDGED_PAIR, one=short_path(pair[0]), other=short_path(pair[1])))
    strays = [file for file in strays if not _is_prose(file)]
    said = deferred("these may be tests or settings, but are not used: {files}")
    return [tr(said, files=list_briefly(strays))] if strays else []


def is_broken_link(path: Path) -> bool:
    """One with no suffix may have led to a folder of tests, as into a submodule."""
    return path.is_symlink() and not path.suffix and not os.path.exists(path)


def find_pair(top: Path, files: Sequence[Path], cases: Collection[Case]) -> tuple[Path, ...]:
    """Two of the files that look like a test, if any do. `cases` are those that are judged."""
    if len(files) < 2:
        return ()
    described = {case.input.with_suffix("") for case in cases}
    takes_words = not all(re.match(NUMBERS, _start_of(case.input)) for case in cases)
    partners: dict[object, tuple[Path, bool]] = {}
    for file in (file for file in files if not _is_harmless(file)):
        keys, is_like_data = _signs_of(top, file, file.with_suffix("") in described, takes_words)
        for key in keys:
            other, is_other_like_data = partners.setdefault(key, (file, is_like_data))
            is_pair = other != file and (is_like_data or is_other_like_data)
            if is_pair and not (_is_scratch(file) and _is_scratch(other)):
                return other, file
    return ()


def _signs_of(
    top: Path, file: Path, is_about_a_test: bool, takes_words: bool
) -> tuple[set[object], bool]:
    """Return the keys that it would share with a partner, and whether it looks like data."""
    words = re.findall(WORD, file.stem.lower())
    name = tuple(word for word in words if not re.fullmatch(ROLE, word))
    has_role, start = _has_role(file), _start_of(file)
    is_plain_text = start and b"\0" not in start and not re.match(MARKUP, start)
    is_set_aside = file.name.startswith("-")  # That is how a Kattis package marks one.
    if is_set_aside or file.is_dir() or not (has_role or is_plain_text):
        return set(), False
    has_numbers = re.match(NUMBERS, start)
    keys: set[object] = {(file.parent, name)}
    if is_about_a_test:  # Such are 1.desc and 1.hint, beside 1.in.
        return keys, bool(has_role)
    folders = file.parent.parts[len(top.parts) - 1 :]
    is_among_tests = file.stem.isdigit() or any(one.lower() in CASE_FOLDERS for one in folders)
    digits = tuple(filter(str.isdigit, words))
    if is_among_tests:
        keys.add((name[:1], digits))
    if has_numbers and (digits or is_among_tests):
        keys.add((file.parent, "numbers", digits))
    return keys, bool(has_role or has_numbers or (is_among_tests and takes_words))


def _has_role(file: Path) -> bool:
    return any(re.fullmatch(ROLE, word) for word in re.findall(WORD, file.name.lower()))


def _is_harmless(file: Path) -> bool:
    is_named_so = re.fullmatch(
        f"{PAGE}|{BY_PRODUCT}|{WINDOWS_MARK}|{TEMPLATE}|{FILE}", file.name.lower()
    )
    return bool(is_named_so) or is_source(file) or _start_of(file).startswith(EXECUTABLE_STARTS)


def _is_prose(file: Path) -> bool:
    is_text = file.suffix.lower() in ("", ".txt") and not file.is_dir()
    return is_text and not _has_role(file) and not re.match(NUMBERS, _start_of(file))


def _is_scratch(file: Path) -> bool:
    is_named_so = re.fullmatch(rf"(in|out)(put)?(\.txt)?|{SCRATCH}", file.name.lower())
    return bool(is_named_so) and "expected" not in file.name.lower()


def _is_checker(file: Path) -> bool:
    is_named_so = re.fullmatch(CHECKER, file.stem.lower())
    return bool(is_named_so or re.search(USES_TESTLIB, _start_of(file, 1 << 16)))


def _start_of(file: Path, size: int = 200) -> bytes:
    return read_bytes(file, size) if os.path.isfile(file) and os.access(file, os.R_OK) else b""


def list_briefly(files: Sequence[Path]) -> str:
    kinds: dict[tuple[Path, str], list[str]] = {}
    for file in files:
        kinds.setdefault((file.parent, file.suffix), []).append(short_path(file))
    names = []
    for alike in kinds.values():
        many = tr("{file} and {count:,} like it", file=alike[0], count=len(alike) - 1)
        names += [many] if len(alike) > 3 else alike
    if len(names) > MOST_NAMED:
        names[MOST_NAMED:] = [tr("and others")]
    return ", ".join(names)
