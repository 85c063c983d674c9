"""What Java needs beyond a line in the table: the file's name, and the class to start."""

import io
import re
from pathlib import Path

from ojsuite.core.messages import tr
from ojsuite.core.process.lane import Lane
from ojsuite.core.saved import read_bytes
from ojsuite.core.text import decode
from ojsuite.runtime.programs.source import CompileError

COMMENT_OR_LITERAL = r"""//.*|/\*[\s\S]*?\*/|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'"""
# The size of each kind of entry in a class file's constant pool, but text; see JVMS 4.4.
CONSTANT_BYTES = {5: 8, 6: 8, 15: 3} | dict.fromkeys((7, 8, 16, 19, 20), 2)
PUBLIC_STATIC = 0x9


def public_class(file: Path) -> str | None:
    code = re.sub(COMMENT_OR_LITERAL, " ", decode(file.read_bytes()))
    depth = 0
    for word, name in re.findall(r"([{}])|\bpublic\s+(?:\w+\s+)*?class\s+([\w$]+)", code):
        depth += {"{": 1, "}": -1}.get(word, 0)
        if name and depth == 0:
            return str(name)
    return None


def renamed(lane: Lane, sources: list[Path]) -> list[Path]:
    """javac wants a public class in a file of that name; sites rename the file, and so do we."""
    copies = [lane.new_folder() / f"{public_class(file) or file.stem}.java" for file in sources]
    for file, copy in zip(sources, copies, strict=True):
        copy.write_bytes(read_bytes(file))
    return copies


def possible_sources(classes: Path, roots: list[Path]) -> list[str]:
    """Where javac may have found each class that it wrote."""
    names = [file.relative_to(classes).with_suffix(".java") for file in classes.rglob("*.class")]
    outer = [name for name in names if "$" not in name.name]
    return [str((root / name).absolute()) for root in roots for name in outer]


def main_class(classes: Path, sources: list[Path], entry: str) -> str:
    """Return the class with a `main`. One from the given sources comes first, and then Main."""
    files = [file for file in sorted(classes.rglob("*.class")) if _has_main(file.read_bytes())]
    if not files:
        raise CompileError(tr("no class has `public static void main(String[] args)`"))
    code = decode(b"".join(map(Path.read_bytes, sources)))
    declared = re.findall(r"\b(?:class|enum|interface)\s+([\w$]+)", code)
    public = [file.stem for file in sources]

    def rank(file: Path) -> tuple[bool, ...]:
        return file.stem in declared, file.stem == "Main", file.stem in public

    first = max(files, key=rank)
    return entry.removesuffix(".java") or ".".join(first.relative_to(classes).with_suffix("").parts)


def _has_main(class_file: bytes) -> bool:
    stream = io.BytesIO(class_file[8:])

    def number(size: int = 2) -> int:
        return int.from_bytes(stream.read(size))

    def members() -> list[tuple[int, bytes, bytes]]:
        found = []
        for _ in range(number()):
            found.append((number() & PUBLIC_STATIC, constants[number()], constants[number()]))
            for _ in range(number()):
                number()  # the attribute's name
                stream.read(number(4))
        return found

    constants, count = [b""], number()
    while len(constants) < count:
        kind = number(1)
        constants.append(stream.read(number() if kind == 1 else CONSTANT_BYTES.get(kind, 4)))
        if kind in (5, 6):  # a long or a double takes two places
            constants.append(b"")
    stream.read(6)  # its flags, name and parent
    stream.read(2 * number())  # its interfaces
    members()  # its fields
    return (PUBLIC_STATIC, b"main", b"([Ljava/lang/String;)V") in members()
