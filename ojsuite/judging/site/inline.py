"""Join a C or C++ source and the user's headers into one file.

The preprocessor says which includes it obeys, with the site's macros and none of the user's. So one
in a comment or under `#ifdef LOCAL` is left alone, and a guarded header comes once.
"""

import os
import re
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import NamedTuple

from ojsuite.core.process.lane import Lane
from ojsuite.core.saved import read_bytes
from ojsuite.core.text import decode
from ojsuite.runtime.programs.compiler import by_newest_standard, run_compiler
from ojsuite.runtime.programs.inputs import named_paths
from ojsuite.runtime.programs.languages import fill
from ojsuite.runtime.programs.recipe import language_for, outputs_in, recipe_for
from ojsuite.runtime.programs.repository import repository_around
from ojsuite.runtime.programs.source import HELPER_LIMITS, Source, Toolchain
from ojsuite.runtime.system.native import native

MARKER = rb'# (\d+) "((?:\\.|[^"\\])*)"([ \d]*)'
GAP = rb"(?:\s|/\*.*?\*/)*"
INCLUDE = rb"#" + GAP + rb"include" + GAP + rb'(?:[<"]([^>"]+)[>"]|\w+)'
HAS_INCLUDE = rb'__has_include\s*\(\s*[<"]([^>"]+)[>"]\s*\)'
PRAGMA_ONCE = rb"(?m)^[ \t]*#[ \t]*pragma[ \t]+once[ \t]*"
LIBRARY = "atcoder"
ENTERS, RETURNS, SYSTEM_HEADER = b"1", b"2", b"3"  # the flags of a marker


class OwnLine(NamedTuple):
    file: Path
    number: int
    text: str  # as the compiler sees it


class Joined(NamedTuple):
    text: bytes
    code: Sequence[OwnLine] = ()
    headers: Collection[str] = ()  # the user's own, which the site does not have
    library: Path | None = None  # AtCoder Library's folder, if the text still includes it


class File:
    """A file that the preprocessor is inside."""

    def __init__(self, path: str, is_own: bool) -> None:
        self.path, self.is_own = path, is_own
        self.line = self.including = 0
        self.included = ""  # the name on the line `including`
        self.inserts: dict[int, bytes] = {}

    def text(self) -> bytes:
        lines = read_bytes(Path(self.path)).splitlines(keepends=True)
        for number, insert in self.inserts.items():
            if found := re.search(INCLUDE, line := b"".join(lines[number - 1 : number])):
                before, after = line[: found.start()], line[found.end() :]
                lines[number - 1] = (before + b"\n" if before.strip() else b"") + insert
                lines[number - 1] += after if after.strip() else b""
        return b"".join(lines)


def join_headers(lane: Lane, source: Path, toolchain: Toolchain, site_has_library: bool) -> Joined:
    stack, own_paths, code, library = [File(str(source), False)], set[str](), [], None
    pasted: set[bytes] = set()
    with _preprocess(lane, source, toolchain).open("rb") as output:
        for line in output:
            top = stack[-1]
            if marker := re.match(MARKER, line):
                path, flags = (
                    os.path.join(lane.shared.here, _unquote_path(marker[2])),
                    marker[3].split(),
                )
                if ENTERS in flags:
                    in_library = Path(path).parent.name == LIBRARY
                    if in_library and site_has_library:
                        library = Path(path).parent
                    is_system = SYSTEM_HEADER in flags and not _is_beside(path, top, source)
                    is_on_site = site_has_library if in_library else is_system
                    is_own = top.is_own and not is_on_site
                    stack.append(File(path, is_own))
                    if is_own:
                        own_paths.add(Path(path).as_posix())
                    top.inserts.pop(top.including, None)
                elif RETURNS in flags and (done := stack.pop()).is_own:
                    text = re.sub(PRAGMA_ONCE, b"", done.text()).strip(b"\r\n")
                    stack[-1].inserts[stack[-1].including] = text + b"\n"
                    pasted.add(os.fsencode(stack[-1].included))
                elif len(stack) == 1:
                    top.is_own = os.path.isfile(path) and source.samefile(path)
                stack[-1].line = int(marker[1])
                continue
            if top.is_own and (include := re.match(INCLUDE, line)):
                top.including, top.included = top.line, os.fsdecode(include[1] or b"")
                if _is_among(top.included, b'"' in line, own_paths):
                    top.inserts[top.line] = b""  # unless it is entered again
            elif top.is_own:
                code.append(OwnLine(Path(top.path), top.line, decode(line)))
            top.line += 1
    # What is pasted must stay under a true condition, though the site has no such file.
    text = re.sub(
        HAS_INCLUDE, lambda asked: b"1" if asked[1] in pasted else asked[0], stack[0].text()
    )
    return Joined(text, code, own_paths, library)


def _is_beside(path: str, includer: File, source: Path) -> bool:
    folders = Path(includer.path).parent, source.parent
    return os.path.realpath(path) in (os.path.realpath(f / includer.included) for f in folders)


def include_flags(source: Path, here: Path) -> tuple[str, ...]:
    """Its own folder comes last, so that a compiled program there cannot pass for <queue>."""
    language = language_for(Source(source))
    users = [*language.build[1:], *language.flags]
    users += [*language.from_variable(0)[1:], *language.from_variable(1)]
    users += [f"-I{folder}" for folder in repository_around(source).include]
    folders = filter(os.path.isdir, named_paths(users, here))
    return (*(f"-I{folder}" for folder in folders), f"-idirafter{source.parent.absolute()}")


def _is_among(name: str, is_quoted: bool, paths: set[str]) -> bool:
    tail = Path(name).name if is_quoted else name
    return any(path.endswith(f"/{tail}") for path in paths)


def _unquote_path(quoted: bytes) -> str:
    def unescape(found: re.Match[bytes]) -> bytes:
        return bytes([int(found[1], 8)]) if found[1] else found[2]

    path = re.sub(rb"\\(?:([0-7]{3})|(.))", unescape, quoted)
    return path.decode(native.PATH_ENCODING, "surrogateescape")


def _preprocess(lane: Lane, source: Path, toolchain: Toolchain) -> Path:
    recipe = recipe_for(lane, Source(source), HELPER_LIMITS, toolchain)
    more, folder = ["-E", "-dI", *toolchain.probe], lane.new_folder()
    values = {**outputs_in(folder), "sources": [str(source.absolute())]}

    def preprocess(flags: list[str]) -> Path:
        command = fill(recipe.template, values | {"flags": flags + more})
        run_compiler(lane, command, recipe.here, recipe.environment)
        return Path(outputs_in(folder)["binary"])

    return by_newest_standard(recipe, preprocess)
