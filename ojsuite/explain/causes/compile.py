"""Compile errors that a beginner cannot read, and code that is meant for an older standard."""

import re
import unicodedata

from ojsuite.core.messages import JudgeError, short_path, tr
from ojsuite.core.process.lane import Lane
from ojsuite.core.saved import read_bytes
from ojsuite.core.text import decode
from ojsuite.explain.model import Cause
from ojsuite.problem.judging import source_for
from ojsuite.problem.model import Result
from ojsuite.runtime.programs.build import build
from ojsuite.runtime.programs.java import COMMENT_OR_LITERAL
from ojsuite.runtime.programs.recipe import known_language
from ojsuite.runtime.programs.source import CompileError, Toolchain

# What a Chinese keyboard types, where Unicode's own folding does not give the key that was meant.
KEYS = dict(zip("“”‘’。、【】《》", "\"\"''./[]<>", strict=True))
WIDE = f"[\uff01-\uff5e\u3000{''.join(KEYS)}]"
CHINESE = "[\u4e00-\u9fff]+"
STRAY_BYTE = r"error: stray .\\3\d\d"  # what GCC says of a Chinese name, before version 10
CLASH = (
    r"(?m)^(?P<file>.+?):(?P<line>\d+):\d+: error: (?:"
    r"[‘'][^’'\n]*?(?P<declared>\w+)[ \[\]\d]*[’'] redeclared as different kind"
    r"|reference to [‘'](?P<used>\w+)[’'] is ambiguous)"
    r".*(?P<notes>(?:\n(?!.*: error: ).*)*)"
)
WINDOWS_HEADER = (
    r"(?m)^(?P<file>.+?):(?P<line>\d+):\d+: fatal error: '?"
    r"(?P<header>(?i:windows|conio|tchar|io|direct|process)\.h)\b"
)
# What newer standards took away or took over, and errors that no standard forgives.
CHANGED_NAMES = r"\b(gets|random_shuffle|auto_ptr|bind1st|bind2nd|concept|requires|char8_t)\b"
PLAIN_SLIP = (
    r"error: (expected |stray |extended char|.* was not declared|.*No such file)"
    r"|undefined reference"
)


def compile_slip(result: Result, said: str) -> Cause | None:
    if not result.solution.is_file():
        return None
    if "relocation truncated to fit" in said:
        return Cause("compile", tr("the global arrays take over 2 GB, too much to build at all"))
    return _windows_header(result, said) or _wide_character(result, said) or _clash(result, said)


def _windows_header(result: Result, said: str) -> Cause | None:
    found = re.search(WINDOWS_HEADER, said)
    if not found or found["file"] != short_path(result.solution):
        return None
    message = tr(
        "only Windows has {header}, and most judges run Linux; remove this line, "
        "and whatever needs it, such as Sleep or getch",
        header=found["header"],
    )
    return Cause("compile", message, "", result.solution, int(found["line"]), found["header"])


def _wide_character(result: Result, said: str) -> Cause | None:
    """On a line that the compiler names, and outside strings and comments."""
    file = result.solution
    skipped = COMMENT_OR_LITERAL
    if file.suffix.lower().startswith(".py"):
        skipped = r"#.*|" + skipped.partition(r"\*/|")[2]
    code = re.sub(skipped, lambda text: "\n" * text[0].count("\n"), decode(read_bytes(file)))
    named = re.findall(rf'{re.escape(file.name)}(?::|", line )(\d+)(?![:\d]* (?:note|warn))', said)
    for number, line in enumerate(code.split("\n"), 1):
        if str(number) not in named:
            continue
        if found := re.search(WIDE, line):
            message = tr(
                "'{typed}' is a full-width character; switch the keyboard to English, "
                "and type '{meant}'",
                typed=found[0],
                meant=KEYS.get(found[0]) or unicodedata.normalize("NFKC", found[0]),
            )
            return Cause("compile", message, "", file, number, tr("full-width character"))
        if re.search(STRAY_BYTE, said) and (found := re.search(CHINESE, line)):
            message = tr(
                "this compiler allows '{word}' only in a string or a comment; "
                "write names in English letters",
                word=found[0],
            )
            return Cause("compile", message, "", file, number, tr("Chinese in the code"))
    return None


def _clash(result: Result, said: str) -> Cause | None:
    own = short_path(result.solution)
    for found in re.finditer(CLASH, said):
        notes = re.findall(r"(?m)^(.+?):(\d+):\d+: note:", found["notes"])
        lines = [line for file, line in notes if file == own] if found["used"] else [found["line"]]
        in_library = any(re.search(r"[/\\]include[/\\]", file) for file, _ in notes)
        if found["file"] == own and lines and in_library:
            message = tr(
                "the library already has a '{name}'; give yours another name, such as '{name}_'",
                name=found["declared"] or found["used"],
            )
            return Cause("compile", message, "", result.solution, int(lines[-1]), tr("name taken"))
    return None


def older_standard(lane: Lane, result: Result, said: str, toolchain: Toolchain) -> str | None:
    """One under which the source does compile."""
    source = source_for(result.problem, result.solution)
    language = known_language(source)
    first = re.search(r".*(error|undefined reference).*(\n.*)?", said)
    if not language or not first or toolchain.std:
        return None
    if re.search(PLAIN_SLIP, first[0]) and not re.search(CHANGED_NAMES, first[0]):
        return None
    for standard in language.standards[1:]:
        name = standard.replace("gnu", "c")
        try:
            build(lane, source, result.problem.limits, toolchain._replace(std=name))
        except (CompileError, JudgeError):
            continue
        return name
    return None
