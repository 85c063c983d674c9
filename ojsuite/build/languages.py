"""The table of languages, and what each needs to know about its sources."""

import os
import re
import shlex
from pathlib import Path
from typing import NamedTuple

from ojsuite.model import JudgeError
from ojsuite.text import decode


class Language(NamedTuple):
    name: str
    suffixes: tuple[str, ...]
    compiler: str
    options: str  # a word in capitals is replaced by the builder
    run: str
    variables: tuple[str, str] = ("", "")  # they name another compiler, and more flags

    def compiler_words(self) -> list[str]:
        return _words_in(self.variables[0]) or [self.compiler]

    def user_flags(self) -> list[str]:
        return _words_in(self.variables[1])


def _words_in(variable: str) -> list[str]:
    try:
        return shlex.split(os.environ.get(variable, ""))
    except ValueError as error:
        raise JudgeError(f"${variable} cannot be split into words: {error}") from None


PYTHON = Language("Python", (".py", ".py3"), "PYTHON", "-ISBc SYNTAX_CHECK SOURCES", "PYTHON MAIN")
JAVA = Language(
    "Java", (".java",), "javac", "-J-XX:-UsePerfData -encoding UTF-8 -d BUILD SOURCES",
    "java -XX:+UseSerialGC -XX:-UsePerfData -Dfile.encoding=UTF-8 JVM_MEMORY -cp BUILD MAIN",
)  # fmt: skip
CPP = Language(
    "C++", (".cpp", ".cc", ".cxx", ".c++", ".C"), "g++",
    "-O2 -std=gnu++20 -DONLINE_JUDGE FLAGS -o BINARY -x c++ SOURCES", "BINARY", ("CXX", "CXXFLAGS"),
)  # fmt: skip
C = Language(
    "C", (".c",), "gcc",
    "-O2 -std=gnu17 -DONLINE_JUDGE FLAGS -o BINARY -x c SOURCES -lm", "BINARY", ("CC", "CFLAGS"),
)  # fmt: skip
LANGUAGES = (CPP, C, JAVA, PYTHON)

# Run by the solution's own interpreter. `compile` alone lets through bytes that a real run refuses.
SYNTAX_CHECK = """
import importlib.util, sys
sys.tracebacklimit = 0
for path in sys.argv[1:]:
    compile(importlib.util.decode_source(open(path, "rb").read()), path, "exec")
"""


def language_of(file: Path) -> Language | None:
    for suffix in (file.suffix, file.suffix.lower()):  # .C is C++, but .CPP is .cpp
        for language in LANGUAGES:
            if suffix in language.suffixes:
                return language
    return None


def included_files(language: Language, sources: list[Path]) -> list[Path] | None:
    """The headers outside the system's that the sources may use; None if a macro names one."""
    if language not in (C, CPP):
        return []
    named = [flag.removeprefix("-I") for flag in language.user_flags()]
    for variable in ("CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"):
        named += os.environ.get(variable, "").split(os.pathsep)
    folders = [Path(name) for name in named if os.path.isdir(name)]
    files = sources + [Path(name) for name in named if os.path.isfile(name)]
    seen = {file.resolve() for file in files}
    for file in files:
        for name, macro in re.findall(_INCLUDE, decode(file.read_bytes())):
            if macro:
                return None
            for header in (folder / name for folder in (file.parent, *folders)):
                if os.path.isfile(header) and header.resolve() not in seen:
                    seen.add(header.resolve())
                    files.append(header)
    return files[len(sources) :]


_INCLUDE = r'#\s*include(?:_next)?\s*(?:["<]([^">\n\0]+)|([\w/\\]))'


def java_file_name(file: Path) -> str:
    """javac wants a public class in a file of that name; sites rename the file, and so do we."""
    comment_or_literal = r"""//.*|/\*[\s\S]*?\*/|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'"""
    code = re.sub(comment_or_literal, " ", decode(file.read_bytes()))
    depth = 0
    for word, name in re.findall(r"([{}])|\bpublic\s+(?:\w+\s+)*?class\s+([\w$]+)", code):
        depth += {"{": 1, "}": -1}.get(word, 0)
        if name and depth == 0:
            return f"{name}.java"
    return f"{file.stem}.java"


def java_main_class(classes: Path, sources: list[Path]) -> str | None:
    """The class with a `main`; of several, Main or the one that its file is named for."""
    signature = (b"\x00\x04main", b"([Ljava/lang/String;)V")
    files = [
        file
        for file in sorted(classes.rglob("*.class"))
        if all(part in file.read_bytes() for part in signature)
    ]
    public = {java_file_name(source).removesuffix(".java") for source in sources}
    files.sort(key=lambda file: (file.stem != "Main", file.stem not in public))
    return ".".join(files[0].relative_to(classes).with_suffix("").parts) if files else None


def jvm_memory(megabytes: int) -> list[str]:
    """Collect garbage well below the limit, yet let the heap pass it: that is MLE, not a crash."""
    start, young, stack = megabytes // 2, megabytes // 8, min(megabytes, 1024)
    return [f"-Xms{start}m", f"-Xmn{young}m", f"-Xmx{megabytes + 4096}m", f"-Xss{stack}m"]
