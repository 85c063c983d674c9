"""Turn a source file, or a folder of them, into a program that can be run."""

import os
import shutil
import sys
from collections.abc import Callable
from pathlib import Path

from ojsuite.build import cache, languages
from ojsuite.build.languages import JAVA, LANGUAGES, PYTHON, Language, language_of
from ojsuite.load.saved import BOM, is_utf16
from ojsuite.model import HELPER_LIMITS, JudgeError, Limits
from ojsuite.run.lane import Lane, Program
from ojsuite.text import decode, short_path

EXECUTABLE_STARTS = (b"#!", b"\x7fELF", b"\xcf\xfa\xed\xfe")
SCRIPTS = ("build", "run")  # a Kattis program may bring its own


class CompileError(Exception):
    """The compiler's message."""


class Unsupported(JudgeError):
    """The language is unknown, or its compiler is not installed."""


def build(lane: Lane, source: Path, limits: Limits, python: str = sys.executable) -> Program:
    require_file(source)
    if any((source / script).is_file() for script in SCRIPTS):
        return _build_by_script(lane, source)
    if source.is_file() and not language_of(source) and _is_executable(source):
        return Program((str(source.absolute()),))
    language, sources = sources_of(source)
    words = {
        "PYTHON": [python],
        "SYNTAX_CHECK": [languages.SYNTAX_CHECK],
        "FLAGS": language.user_flags(),
        "JVM_MEMORY": languages.jvm_memory(int(limits.memory_mb)),
    }
    compiler = _command(language.compiler_words(), words, source)
    folder = _cached(
        lane,
        lambda: _entry(language, compiler, sources),
        lambda folder: _compile(lane, language, compiler, words, sources, folder),
    )
    words |= _outputs(folder) | {"MAIN": [_main(language, sources, folder)]}
    return Program(tuple(_command(language.run.split(), words, source)))


def build_helper(lane: Lane, source: Path, role: str, python: str = sys.executable) -> Program:
    """Build a program that is not on trial: if it does not compile, the judge cannot go on."""
    try:
        return build(lane, source, HELPER_LIMITS, python)
    except CompileError as error:
        name, lines = short_path(source), str(error).splitlines()
        if any(
            "testlib.h" in line and ("No such" in line or "not found" in line) for line in lines
        ):
            missing = "needs testlib.h, which was not found; put a copy beside it"
            raise JudgeError(f"the {role} {name} {missing}") from None
        raise JudgeError(f"the {role} {name} does not compile:", *lines[:12]) from None


def require_file(source: Path) -> None:
    if not source.exists():
        raise JudgeError(f"{short_path(source)}: no such file")


def sources_of(source: Path) -> tuple[Language, list[Path]]:
    files = sorted(source.rglob("*")) if source.is_dir() else [source]
    files = [file for file in files if file == source or not file.name.startswith(".")]
    for language in LANGUAGES:
        if sources := [file for file in files if language_of(file) == language]:
            return language, sources
    known = ", ".join(language.suffixes[0] for language in LANGUAGES)
    raise Unsupported(f"{short_path(source)}: not in a language that the judge knows ({known})")


def find_python(lane: Lane, name: str | None) -> str:
    """The interpreter behind a name; a shim in front of it would add to every case's time."""
    if name is None:
        return sys.executable
    path = shutil.which(name)
    if path is None:
        raise JudgeError(f"--python: {name} was not found")
    probe = Program((os.path.abspath(path), "-c", "import sys; print(sys.executable, end='')"))
    outcome = lane.run(probe, HELPER_LIMITS, cwd=Path.cwd())
    real = os.fsdecode(outcome.stdout.read_bytes())
    if outcome.fault() or not os.path.isfile(real):
        raise JudgeError(f"--python: {name} is not a working Python 3")
    return real


def _is_executable(file: Path) -> bool:
    with file.open("rb") as stream:
        return os.access(file, os.X_OK) and stream.read(4).startswith(EXECUTABLE_STARTS)


def _expand(template: list[str], words: dict[str, list[str]]) -> list[str]:
    return [word for key in template for word in words.get(key, [key])]


def _command(template: list[str], words: dict[str, list[str]], source: Path) -> list[str]:
    name, *arguments = _expand(template, words)
    path = name if os.path.isabs(name) and os.path.exists(name) else shutil.which(name)
    if path is None:
        raise Unsupported(f"{short_path(source)} needs {name}, which is not installed")
    return [os.path.abspath(path), *arguments]


def _outputs(folder: Path) -> dict[str, list[str]]:
    return {"BUILD": [str(folder)], "BINARY": [str(folder / "program")]}


def _entry(language: Language, compiler: list[str], sources: list[Path]) -> Path | None:
    headers = languages.included_files(language, sources)
    if headers is None:
        return None
    tool = cache.stamp(compiler[0]), compiler[1:], language.options, language.user_flags()
    files = sources + headers
    return cache.entry([*tool, *(file.name for file in files)], files)


def _cached(lane: Lane, entry: Callable[[], Path | None], make: Callable[[Path], None]) -> Path:
    target = entry()
    if target and os.path.isdir(target):
        return target
    folder = lane.new_folder()
    make(folder)
    if target and entry() == target:  # unless a source was saved meanwhile
        cache.store(folder, target)
    return folder


def _compile(
    lane: Lane,
    language: Language,
    compiler: list[str],
    words: dict[str, list[str]],
    sources: list[Path],
    folder: Path,
) -> None:
    for source in sources:
        if is_utf16(source.read_bytes()):
            raise CompileError(f"{short_path(source)} is saved as UTF-16; save it as UTF-8")
    if language == JAVA:
        copies = [lane.new_folder() / languages.java_file_name(source) for source in sources]
        for source, copy in zip(sources, copies, strict=True):
            copy.write_bytes(source.read_bytes().removeprefix(BOM))
    else:
        copies = sources
    names = [f"./{name}" if name[0] in "-@" else name for name in map(short_path, copies)]
    options = _expand(language.options.split(), words | _outputs(folder) | {"SOURCES": names})
    try:
        _run_compiler(lane, Program((*compiler, *options)), Path.cwd())
    except CompileError as error:
        message = str(error)
        for source, copy in zip(sources, copies, strict=True):
            message = message.replace(short_path(copy), short_path(source))
        raise CompileError(message) from None


def _run_compiler(lane: Lane, compiler: Program, cwd: Path) -> None:
    outcome = lane.run(compiler, HELPER_LIMITS, cwd=cwd)
    if fault := outcome.fault():
        said = "" if outcome.limit_fault() else decode(outcome.stderr).strip("\n")
        raise CompileError(said or f"the compiler failed: {fault.message}")


def _main(language: Language, sources: list[Path], folder: Path) -> str:
    if language == JAVA:
        if name := languages.java_main_class(folder, sources):
            return name
        raise CompileError("no class has `public static void main(String[] args)`")
    if language == PYTHON and len(sources) > 1:
        sources = [source for source in sources if source.name in ("__main__.py", "main.py")]
        if not sources:
            raise CompileError("a folder of Python files needs a __main__.py or a main.py")
    return str(min(sources, key=lambda source: len(source.parts)).absolute())


def _build_by_script(lane: Lane, source: Path) -> Program:
    files = [file for file in sorted(source.rglob("*")) if file.is_file()]
    names = [file.relative_to(source) for file in files]

    def make(folder: Path) -> None:
        for file, name in zip(files, names, strict=True):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, folder / name).chmod(0o755)  # archives lose the mode
        if (folder / "build").is_file():
            _run_compiler(lane, Program(("/bin/sh", "-c", "./build")), folder)
        if not (folder / "run").is_file():
            raise CompileError("its build script left no file named run")

    folder = _cached(lane, lambda: cache.entry(names, files), make)
    return Program(("/bin/sh", "-c", 'exec "$0" "$@"', str(folder / "run")))
