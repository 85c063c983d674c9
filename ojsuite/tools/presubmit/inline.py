"""Join a C or C++ source and the user's headers into one file.

The preprocessor says which includes it obeys, with the site's macros and none of the user's. So one
in a comment or under `#ifdef LOCAL` is left alone, and a guarded header comes once.
"""

import os
import re
from pathlib import Path
from typing import NamedTuple

from ojsuite.model import HELPER_LIMITS, Source
from ojsuite.process.lane import Lane
from ojsuite.process.native import native
from ojsuite.programs.compiler import by_newest_standard, run_compiler
from ojsuite.programs.inputs import named_paths
from ojsuite.programs.languages import fill
from ojsuite.programs.program import Toolchain
from ojsuite.programs.recipe import outputs_in, recipe_for
from ojsuite.saved import read_bytes

MARKER = rb'# (\d+) "((?:\\.|[^"\\])*)"([ \d]*)'
INCLUDE = rb'#\s*include\s*(?:[<"]([^>"]+)[>"]|\w+)'
PRAGMA_ONCE = rb"(?m)^[ \t]*#[ \t]*pragma[ \t]+once[ \t]*"
LIBRARY = "atcoder"
ENTERS, RETURNS, SYSTEM_HEADER = b"1", b"2", b"3"  # the flags of a marker


class Joined(NamedTuple):
    text: bytes
    code: bytes  # the user's own lines, as the compiler sees them
    library: Path | None  # AtCoder Library's folder, if the text still includes it


class File:
    """A file that the preprocessor is inside."""

    def __init__(self, path: str, is_own: bool) -> None:
        self.path, self.is_own = path, is_own
        self.line = self.including = 0
        self.inserts: dict[int, bytes] = {}

    def text(self) -> bytes:
        lines = read_bytes(Path(self.path)).splitlines(keepends=True)
        for number, insert in self.inserts.items():
            if found := re.search(INCLUDE, line := b"".join(lines[number - 1 : number])):
                before, after = line[: found.start()], line[found.end() :]
                lines[number - 1] = (before + b"\n" if before.strip() else b"") + insert
                lines[number - 1] += after if after.strip() else b""
        return b"".join(lines)


def joined(lane: Lane, source: Path, std: str, site_has_library: bool) -> Joined:
    stack, own_paths, code, library = [File(str(source), False)], set[str](), [], None
    with _preprocessed(lane, source, std).open("rb") as output:
        for line in output:
            top = stack[-1]
            if marker := re.match(MARKER, line):
                path, flags = _path(marker[2]), marker[3].split()
                if ENTERS in flags:
                    in_library = Path(path).parent.name == LIBRARY
                    library = Path(path).parent if in_library and site_has_library else library
                    is_on_site = site_has_library if in_library else SYSTEM_HEADER in flags
                    is_own = top.is_own and not is_on_site
                    stack.append(File(path, is_own))
                    own_paths |= {Path(path).as_posix()} if is_own else set()
                    top.inserts.pop(top.including, None)
                elif RETURNS in flags and (done := stack.pop()).is_own:
                    text = re.sub(PRAGMA_ONCE, b"", done.text()).strip(b"\r\n")
                    stack[-1].inserts[stack[-1].including] = text + b"\n"
                elif len(stack) == 1:
                    top.is_own = os.path.isfile(path) and source.samefile(path)
                stack[-1].line = int(marker[1])
                continue
            if top.is_own and (include := re.match(INCLUDE, line)):
                top.including = top.line
                if _is_among(os.fsdecode(include[1] or b""), b'"' in line, own_paths):
                    top.inserts[top.line] = b""  # unless it is entered again
            elif top.is_own:
                code.append(line)
            top.line += 1
    return Joined(stack[0].text(), b"".join(code), library)


def _is_among(name: str, is_quoted: bool, paths: set[str]) -> bool:
    tail = Path(name).name if is_quoted else name
    return any(path.endswith(f"/{tail}") for path in paths)


def _path(quoted: bytes) -> str:
    def unescaped(found: re.Match[bytes]) -> bytes:
        return bytes([int(found[1], 8)]) if found[1] else found[2]

    path = re.sub(rb"\\(?:([0-7]{3})|(.))", unescaped, quoted)
    return path.decode(native.PATH_ENCODING, "surrogateescape")


def _preprocessed(lane: Lane, source: Path, std: str) -> Path:
    recipe = recipe_for(lane, Source(source), HELPER_LIMITS, Toolchain(std=std, flags=()))
    users = [*recipe.language.from_variable(0)[1:], *recipe.language.from_variable(1)]
    folders = [*filter(os.path.isdir, named_paths(users)), str(source.parent.absolute())]
    more, folder = ["-E", "-dI", *(f"-I{place}" for place in folders)], lane.new_folder()
    values = {**outputs_in(folder), "sources": [str(source.absolute())]}

    def preprocess(flags: list[str]) -> Path:
        command = fill(recipe.template, values | {"flags": flags + more})
        run_compiler(lane, command, Path.cwd(), recipe.environment)
        return Path(outputs_in(folder)["binary"])

    return by_newest_standard(recipe, preprocess)
