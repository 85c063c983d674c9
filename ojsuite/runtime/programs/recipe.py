"""Settle how a source is to be built: its language, its files, the compiler and the flags."""

import os
import shutil
from pathlib import Path
from typing import NamedTuple

from ojsuite.core.folders import walk
from ojsuite.core.messages import short_path, tr
from ojsuite.core.process.lane import Lane
from ojsuite.core.process.launch import Limits
from ojsuite.runtime.programs import cache
from ojsuite.runtime.programs.inputs import PATH_VARIABLES
from ojsuite.runtime.programs.languages import (
    Language,
    Values,
    fill,
    language_of,
    languages,
    users_table,
    without_own_flags,
)
from ojsuite.runtime.programs.repository import repository_around
from ojsuite.runtime.programs.source import CompileError, Source, Toolchain, Unsupported
from ojsuite.runtime.programs.staging import files_of, stage
from ojsuite.runtime.system.native import native

CHECKS = Path(__file__).with_name("checks")  # Its headers add to the checked build.


class Recipe(NamedTuple):
    source: Source
    language: Language
    root: Path  # the source's path, or a copy with what its package adds
    sources: list[Path]
    main: Path
    template: list[str]
    flags: list[str]
    standards: list[str]  # to try in turn
    values: Values
    is_isolated: bool  # from the user's flags and folders, as on a site
    probe: tuple[str, ...]
    here: Path  # where the compiler runs
    is_usual: bool  # its flags are the table's, and so are sure to come again

    @property
    def folder(self) -> Path:
        return self.root if self.root.is_dir() else self.root.parent

    @property
    def environment(self) -> dict[str, str]:
        paths = {name: "" if self.is_isolated else os.getenv(name, "") for name in PATH_VARIABLES}
        return paths | {"LANGUAGE": "en"}

    def cache_entry(self) -> Path:
        contents = [(name, cache.digest_of(file)) for name, file in files_of(self.root).items()]
        tool = fill(self.template, {"python": self.values["python"]})
        place = str(self.here), str(self.source.path.absolute()), self.source.entry
        how = cache.stamp(tool[0]), tool, self.flags, self.standards, self.environment
        return cache.entry([how, self.probe, place, contents])


def recipe_for(lane: Lane, source: Source, limits: Limits, toolchain: Toolchain) -> Recipe:
    is_isolated = toolchain.flags is not None
    language = without_own_flags(language_for(source)) if is_isolated else language_for(source)
    root = stage(lane, source, language)
    sources = [f for f in walk(root) if _is_in(language, f)] if root.is_dir() else [root]
    if not sources:
        raise Unsupported(
            tr("{file} has no {name} file", file=short_path(source.path), name=language.name)
        )
    main = _main(source, language, sources)
    values: Values = {
        "python": toolchain.python,
        "main": str(main.absolute()),
        "memory": int(limits.memory_mb),
        "stack": min(limits.stack_bytes, 1 << 30),
        "stack_mb": min(limits.stack_bytes >> 20, 1024),
    }
    compiler = language.from_variable(0) or fill(language.build[:1], values)
    if toolchain.compiler and shutil.which(toolchain.compiler) and not _has_own_compiler(language):
        compiler = [toolchain.compiler]
    if compiler:
        compiler[0] = located(compiler[0], source, language, lane.shared.here)
    if is_isolated:
        compiler = [word for word in compiler if not word.startswith("-")]
    flags = fill(language.flags, values)
    flags += fill(language.windows_flags, values) if native.NAME == "windows" else []
    flags += language.checked_flags if toolchain.checked else []
    flags += [f"-isystem{CHECKS}"] if toolchain.checked and language.key == "cpp" else []
    flags += [] if is_isolated else repository_around(source.path).flags_for(language.key)
    flags += language.from_variable(1) if toolchain.flags is None else toolchain.flags
    if toolchain.checked:  # the sanitizers cannot be linked so
        flags = [flag for flag in flags if flag != "-static"]
    standards = list(language.standards) or [""]
    if source.cpp and language.key == "cpp" and "standards" not in users_table().get("cpp", {}):
        standards.insert(0, source.cpp)
    if toolchain.std and language.standards and ("++" in toolchain.std) == ("++" in standards[0]):
        standards = [toolchain.std]
        flags = [flag for flag in flags if not flag.startswith("-std=") or "{std}" in flag]
    template = [*compiler, *fill(language.build[1:], {"edition": toolchain.edition})]
    return Recipe(
        source,
        language,
        root,
        sources,
        main,
        template,
        flags,
        standards,
        values,
        is_isolated,
        toolchain.probe,
        lane.shared.here,
        is_usual=flags == fill(language.flags, values) and not (toolchain.std or is_isolated),
    )


def _has_own_compiler(language: Language) -> bool:
    return bool(language.from_variable(0)) or "build" in users_table().get(language.key, {})


def outputs_in(folder: Path) -> dict[str, str]:
    binary = folder / f"program{native.EXECUTABLE_SUFFIX}"
    return {"build": str(folder), "binary": str(binary), "depfile": str(folder / "program.d")}


def language_for(source: Source) -> Language:
    present = [language_of(file) for file in files_of(source.path).values()]
    for language in languages():
        if source.language in (language.key, *language.aliases):
            return language
        if not source.language and language in present:
            return language
    known = ", ".join(language.suffixes[0] for language in languages())
    raise Unsupported(
        tr(
            "{file}: not in a language that we know ({known})",
            file=short_path(source.path),
            known=known,
        )
    )


def known_language(source: Source) -> Language | None:
    """None for such as a ready-made executable."""
    try:
        return language_for(source)
    except Unsupported:
        return None


def _is_in(language: Language, file: Path) -> bool:
    return file.suffix in language.suffixes or file.suffix.lower() in language.suffixes


def _main(source: Source, language: Language, sources: list[Path]) -> Path:
    for name in (Path(source.entry).name, *language.mains, source.path.name):
        if found := [file for file in sources if file.name == name]:
            return min(found, key=lambda file: len(file.parts))
    if len(sources) > 1 and language.mains:
        wanted = " or a ".join(language.mains)
        raise CompileError(f"a folder of {language.name} files needs a {wanted}")
    return sources[0]


def which(name: str, here: Path) -> str | None:
    return shutil.which(str(here / name) if os.path.dirname(name) else name)


def located(name: str, source: Source, language: Language, here: Path) -> str:
    path = name if os.path.isabs(name) and os.path.exists(name) else which(name, here)
    if path is None:
        lack = tr(
            "{file} needs {name}, which is not installed", file=short_path(source.path), name=name
        )
        if language.variables:
            lack += tr(
                "; put it on PATH, or set {variable} to its path", variable=language.variables[0]
            )
        raise Unsupported(lack)
    return str(Path(path).absolute())
