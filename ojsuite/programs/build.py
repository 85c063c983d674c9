"""Turn a source file, or a folder of them, into a program: from the cache if it can be."""

import marshal
import os
import re
import shutil
import sys
from pathlib import Path
from typing import NamedTuple

from ojsuite.folders import walk
from ojsuite.model import HELPER_LIMITS, JudgeError, Limits, Source
from ojsuite.process.lane import Lane
from ojsuite.process.launch import Launch
from ojsuite.process.native import native
from ojsuite.programs import cache
from ojsuite.programs.inputs import PATH_VARIABLES, Inputs
from ojsuite.programs.languages import Language, Values, fill, language_of, languages
from ojsuite.programs.program import CompileError, Program, Toolchain, Unsupported
from ojsuite.text import short_path

EXECUTABLE_STARTS = (b"#!", b"\x7fELF", b"\xcf\xfa\xed\xfe", b"MZ")
RECORD = ".record"


class Recipe(NamedTuple):
    """All that is settled before the compiler runs."""

    source: Source
    language: Language
    root: Path  # the source's path, or a copy with what its package adds
    sources: list[Path]
    template: list[str]
    flags: list[str]
    standards: list[str]  # to try in turn
    values: Values
    is_isolated: bool  # from the user's flags and folders, as on a site

    @property
    def environment(self) -> dict[str, str]:
        return {"LANGUAGE": "en"} | dict.fromkeys(PATH_VARIABLES if self.is_isolated else (), "")

    @property
    def entry(self) -> Path:
        files = list(walk(self.root)) if self.root.is_dir() else self.sources
        contents = [(str(f)[len(str(self.root)) :], cache.digest_of(f)) for f in files]
        tool = fill(self.template, {"python": self.values["python"]})
        paths = [self.environment.get(name, os.environ.get(name)) for name in PATH_VARIABLES]
        place = os.getcwd(), str(self.source.path.absolute()), self.source.entry
        how = cache.stamp(tool[0]), tool, self.flags, self.standards, paths
        return cache.entry([how, place, contents])


class Record(NamedTuple):
    """What is kept beside a build."""

    inputs: Inputs
    headers: list[str]
    warnings: str
    main_class: str


def build(lane: Lane, source: Source, limits: Limits, toolchain: Toolchain) -> Program:
    path = source.path
    require_file(path)
    if has_script(path):
        from ojsuite.programs.staging import build_by_script

        return build_by_script(lane, source)
    if path.is_file() and not language_of(path) and _is_executable(path):
        return Program((str(path.absolute()),))
    recipe = recipe_for(lane, source, limits, toolchain)
    language, main = recipe.language, Path(str(recipe.values["main"]))
    folder, record = _built(lane, recipe)
    values = {**recipe.values, **outputs_in(folder), "class": record.main_class}
    is_package = main.stem == "__main__" and main.with_stem("__init__").exists()
    command = fill((is_package and language.run_package) or language.run, values)
    return Program(
        (_located(command[0], recipe.source, language), *command[1:]),
        environment=dict(word.partition("=")[::2] for word in fill(language.environment, values)),
        files=((recipe.root, ""),) if recipe.root.is_dir() else (),
        out_of_memory=language.out_of_memory,
        warnings=record.warnings,
        headers=tuple(map(Path, record.headers)),
    )


def build_helper(lane: Lane, source: Source, role: str, toolchain: Toolchain) -> Program:
    """Build a program that is not on trial: if it does not compile, the judge cannot go on."""
    name = f"the {role} {short_path(source.path)}"
    try:
        return build(lane, source, HELPER_LIMITS, toolchain)
    except Unsupported as error:
        raise JudgeError(f"{name} cannot be run: {error}") from None
    except CompileError as error:
        lines = str(error).splitlines()
        if re.search(r"testlib\.h.*(No such|not found)", str(error)):
            missing = "needs testlib.h, which was not found; put a copy beside it"
            raise JudgeError(f"{name} {missing}") from None
        raise JudgeError(f"{name} does not compile:", *lines[:12]) from None


def recipe_for(lane: Lane, source: Source, limits: Limits, toolchain: Toolchain) -> Recipe:
    language, root = language_for(source), source.path
    if source.constants or source.include:
        from ojsuite.programs.staging import staged

        root = staged(lane, source, language)
    sources = [f for f in walk(root) if _is_in(language, f)] if root.is_dir() else [root]
    if not sources:
        raise Unsupported(f"{short_path(source.path)} has no {language.name} file")
    values: Values = {
        "python": toolchain.python,
        "main": str(_main(source, language, sources).absolute()),
        "memory": int(limits.memory_mb),
        "stack": min(limits.stack_bytes, 1 << 30),
        "stack_mb": min(limits.stack_bytes >> 20, 1024),
    }
    is_isolated = toolchain.flags is not None
    compiler = language.from_variable(0) or fill(language.build[:1], values)
    if compiler:
        compiler[0] = _located(compiler[0], source, language)
    if is_isolated:
        compiler = [word for word in compiler if not word.startswith("-")]
    flags = fill(language.flags, values)
    flags += fill(language.windows_flags, values) if native.NAME == "windows" else []
    flags += language.checked_flags if toolchain.checked else []
    flags += language.from_variable(1) if toolchain.flags is None else toolchain.flags
    standards = list(language.standards) or [""]
    if toolchain.std and language.standards and ("++" in toolchain.std) == ("++" in standards[0]):
        standards = [toolchain.std]
        flags = [flag for flag in flags if not flag.startswith("-std=") or "{std}" in flag]
    template = [*compiler, *language.build[1:]]
    return Recipe(source, language, root, sources, template, flags, standards, values, is_isolated)


def _built(lane: Lane, recipe: Recipe) -> tuple[Path, Record]:
    folder = lane.new_folder()
    if not recipe.template:
        return folder, Record(Inputs({}, {}), [], "", "")
    entry = recipe.entry
    if cache.fetch(entry, folder):
        inputs, *rest = marshal.loads((folder / RECORD).read_bytes())
        if Inputs(*inputs).still_hold():
            return folder, Record(Inputs(*inputs), *rest)
    from ojsuite.programs.compiler import compile_into

    folder = lane.new_folder()
    record, is_settled = compile_into(lane, recipe, folder)
    if is_settled and recipe.entry == entry:  # unless a file was saved meanwhile
        (folder / RECORD).write_bytes(marshal.dumps((tuple(record.inputs), *record[1:])))
        cache.store(folder, entry)
    return folder, record


def outputs_in(folder: Path) -> dict[str, str]:
    binary = folder / f"program{native.EXECUTABLE_SUFFIX}"
    return {"build": str(folder), "binary": str(binary), "depfile": str(folder / "program.d")}


def has_script(path: Path) -> bool:
    """A Kattis program may say by itself how it is built and run."""
    return (path / "build").is_file() or (path / "run").is_file()


def require_file(path: Path) -> None:
    if not path.exists():
        raise JudgeError(f"{short_path(path)}: no such file")


def language_for(source: Source) -> Language:
    files = list(walk(source.path)) if source.path.is_dir() else [source.path]
    present = [language_of(file) for file in files]
    for language in languages():
        if source.language in (language.key, *language.aliases):
            return language
        if not source.language and language in present:
            return language
    known = ", ".join(language.suffixes[0] for language in languages())
    raise Unsupported(f"{short_path(source.path)}: not in a language that we know ({known})")


def _is_in(language: Language, file: Path) -> bool:
    return file.suffix in language.suffixes or language_of(file) == language


def _main(source: Source, language: Language, sources: list[Path]) -> Path:
    for name in (Path(source.entry).name, *language.mains, source.path.name):
        if found := [file for file in sources if file.name == name]:
            return min(found, key=lambda file: len(file.parts))
    if len(sources) > 1 and language.mains:
        wanted = " or a ".join(language.mains)
        raise CompileError(f"a folder of {language.name} files needs a {wanted}")
    return sources[0]


def _located(name: str, source: Source, language: Language) -> str:
    path = name if os.path.isabs(name) and os.path.exists(name) else shutil.which(name)
    if path is None:
        lack = f"{short_path(source.path)} needs {name}, which is not installed"
        if language.variables:
            lack += f"; put it on PATH, or set {language.variables[0]} to its path"
        raise Unsupported(lack)
    return os.path.abspath(path)


def _is_executable(file: Path) -> bool:
    with file.open("rb") as stream:
        return os.access(file, os.X_OK) and stream.read(4).startswith(EXECUTABLE_STARTS)


def toolchain_of(lane: Lane, python: str | None, std: str | None) -> Toolchain:
    return Toolchain(find_python(lane, python), std or "")


def find_python(lane: Lane, name: str | None) -> str:
    """The interpreter behind a name; a shim in front of it would add to every case's time."""
    if name is None:
        return sys.executable
    path = shutil.which(name)
    if path is None:
        raise JudgeError(f"--python: {name} was not found")
    probe = os.path.abspath(path), "-c", "import sys; print(sys.executable, end='')"
    printed = lane.file("stdout")
    outcome = lane.run(Launch(probe, HELPER_LIMITS, stdout=printed, folder=Path.cwd()))
    real = os.fsdecode(printed.read_bytes())
    if outcome.fault() or not os.path.isfile(real):
        raise JudgeError(f"--python: {name} is not a working Python 3")
    return real
