"""Run a compiler, and note what it read."""

import os
import re
from collections.abc import Callable
from functools import partial
from itertools import filterfalse
from pathlib import Path
from typing import TypeVar

from ojsuite.core.folders import entries
from ojsuite.core.messages import JudgeError, path_from, short_path, tr
from ojsuite.core.process.lane import Lane
from ojsuite.core.process.launch import Launch
from ojsuite.core.saved import UTF16_BOMS, read_bytes
from ojsuite.core.text import decode
from ojsuite.runtime.programs import java, precompiled
from ojsuite.runtime.programs.first_error import SAVE_AS_UTF8
from ojsuite.runtime.programs.inputs import (
    HEADER_SUFFIXES,
    Record,
    asked_for,
    listed_in,
    named_paths,
    record_of,
)
from ojsuite.runtime.programs.languages import Values, fill
from ojsuite.runtime.programs.recipe import Recipe, outputs_in
from ojsuite.runtime.programs.source import HELPER_LIMITS, CompileError, Unsupported

UNKNOWN_STANDARD = r"(unrecognized command.line option|invalid value)[^\n]*-std="
WARNING = r"(?m)^.*: warning: (?!.*unused-result).*"  # every scanf has that one
NOT_UTF8 = r"unmappable character|codec can't decode|(valid|illegal) UTF-8"
# What a site has, and this machine may not.
LACKING = r"(cannot find|library not found for) -l(c|m|stdc\+\+|crt0)\b.*|.*`--edition` must be.*"
# GCC 16 nests its notes, and only then knows the flag that gives the form which we read.
NESTED_NOTE, FLAT_NOTES = r"(?m)^  [•*] \w", "-fno-diagnostics-show-nesting"
SYSTEM_FOLDERS = ("/usr/local/include", "/usr/include")
NOT_FOUND = 127  # from a version manager's shim that has nothing behind it

Made = TypeVar("Made")


def compile_into(lane: Lane, recipe: Recipe, folder: Path) -> Record:
    is_java = "{class}" in recipe.language.run
    for file in recipe.sources:
        if file.read_bytes().startswith(UTF16_BOMS):
            raise CompileError(
                tr("{file} is saved as UTF-16; save it as UTF-8", file=short_path(file))
            )
    sources = java.renamed(lane, recipe.sources) if is_java else recipe.sources
    roots = [recipe.folder] if recipe.is_isolated else [recipe.folder, recipe.here]
    values = {**recipe.values, **outputs_in(folder), "sourcepath": os.pathsep.join(map(str, roots))}
    attempt = partial(_attempt, lane, recipe, sources, values)
    try:
        messages, read = by_newest_standard(recipe, attempt)
    except CompileError as error:
        said = _as_named(str(error), recipe, sources)
        if re.search(NOT_UTF8, said):
            said = f"{tr(SAVE_AS_UTF8)}\n{said}"
        raise CompileError(said) from None
    if is_java:
        read = java.possible_sources(folder, roots)
    record = _record(lane, recipe, read, is_unlisted=not read and bool(entries(folder)))
    return record._replace(
        warnings="\n".join(re.findall(WARNING, _as_named(messages, recipe, sources))),
        main_class=java.main_class(folder, sources, recipe.source.entry) if is_java else "",
    )


def _record(lane: Lane, recipe: Recipe, read: list[str], is_unlisted: bool) -> Record:
    """`is_unlisted` says that the compiler made something, and did not say from what."""
    named = named_paths([*recipe.template[1:], *recipe.flags, *recipe.probe], recipe.here)
    searched = [str(recipe.folder.absolute()), *filter(os.path.isdir, named)]
    if is_unlisted:
        suffixes = (*recipe.language.suffixes, *HEADER_SUFFIXES)
        read = [str(f) for place in searched for f in entries(Path(place)) if f.suffix in suffixes]
    own = {str(file.absolute()) for file in recipe.sources}
    read = [file for file in [*read, *filter(os.path.isfile, named)] if file not in own]
    read = [file for file in read if not Path(file).is_relative_to(lane.folder)]
    system = "/usr/", os.path.join(Path(recipe.template[0]).resolve().parents[1], "")
    headers = [f for f in read if f.startswith(tuple(searched)) or not f.startswith(system)]
    headers = list(filter(os.path.isfile, headers))
    places = [*searched, *map(os.path.dirname, headers)] if read else []
    places = [place for place in places if not Path(place).is_relative_to(lane.folder)]
    names = asked_for([*recipe.sources, *map(Path, headers)], recipe.flags)
    sought = [os.path.join(place, name) for place in (*places, *SYSTEM_FOLDERS) for name in names]
    return record_of([*read, *filterfalse(os.path.isdir, sought)], places)._replace(headers=headers)


def by_newest_standard(recipe: Recipe, attempt: Callable[[list[str]], Made]) -> Made:
    """Try the flags with each standard in turn: an old compiler gets the newest that it knows."""
    for standard in recipe.standards:
        try:
            return attempt(fill(recipe.flags, {"std": standard}))
        except CompileError as error:
            if not re.search(UNKNOWN_STANDARD, str(error)):
                raise
    raise JudgeError(
        tr(
            "{program} does not know {standard}; name another with --std",
            program=recipe.template[0],
            standard=standard,
        )
    )


def _attempt(
    lane: Lane, recipe: Recipe, sources: list[Path], values: Values, flags: list[str]
) -> tuple[str, list[str]]:
    names = [path_from(recipe.here, file) for file in sources]
    names = [f"./{name}" if name[0] in "-@" else name for name in names]
    values = {**values, "main": names[recipe.sources.index(recipe.main)]}
    depfile, read = Path(str(values["depfile"])), []

    def run(files: list[str], *more: str) -> str:
        all_flags = [*flags, *recipe.probe, *more]
        command = fill(recipe.template, {**values, "sources": files, "flags": all_flags})
        try:
            said = run_compiler(lane, command, recipe.here, recipe.environment)
        except CompileError as error:
            is_gcc = recipe.language.key in ("c", "cpp")
            if not is_gcc or FLAT_NOTES in more or not re.search(NESTED_NOTE, str(error)):
                raise
            return run(files, *more, FLAT_NOTES)
        if depfile.exists():
            read.extend(listed_in(depfile, recipe.here))
            depfile.unlink()
        return said

    if "{depfile}" in recipe.template:
        for name in names[:-1]:  # with several sources, only the last one's list would be left
            run([name], "-E")
    if header := precompiled.find(recipe, flags):
        try:
            said = run(names, f"-I{header.folder}")
            return said, [f for f in read if not f.startswith(str(header.folder))] + header.read
        except CompileError as error:
            if not re.search(precompiled.TROUBLE, str(error)):
                raise
    return run(names), read


def run_compiler(lane: Lane, command: list[str], folder: Path, environment: dict[str, str]) -> str:
    """Return what it said, if it succeeds."""
    printed = lane.file("stdout")
    launch = Launch(tuple(command), HELPER_LIMITS, stdout=printed, folder=folder)
    outcome = lane.run(launch._replace(environment=environment))
    said = decode(outcome.stderr or read_bytes(printed, 1 << 15)).strip("\n")
    if not outcome.failure:
        return said
    if outcome.hindrance:
        raise JudgeError(
            tr("{program} failed: {reason}", program=command[0], reason=outcome.failure)
        )
    if lack := re.search(LACKING, said):
        raise Unsupported(tr("{program} failed: {reason}", program=command[0], reason=lack[0]))
    if outcome.code == NOT_FOUND:
        raise Unsupported(
            tr(
                "{program} does not run: {reason}",
                program=command[0],
                reason=said.partition(chr(10))[0],
            )
        )
    if outcome.limit_passed or not said:
        said = tr("the compiler failed: {reason}", reason=outcome.failure)
    raise CompileError(said)


def output_of(lane: Lane, command: list[str]) -> str:
    """Return what a tool that comes with the compiler prints, such as addr2line."""
    printed = lane.file("stdout")
    if complaint := lane.run(Launch(tuple(command), HELPER_LIMITS, stdout=printed)).complaint():
        raise JudgeError(tr("{program} failed: {reason}", program=command[0], reason=complaint))
    return decode(printed.read_bytes())


def _as_named(message: str, recipe: Recipe, copies: list[Path]) -> str:
    """Return the message with the user's own paths, in place of those of our copies."""
    for copy, file in zip(copies, recipe.sources, strict=True):
        message = message.replace(path_from(recipe.here, copy), short_path(file))
    path = recipe.source.path
    place = path if path.is_dir() or not recipe.root.is_dir() else path.parent
    return message.replace(path_from(recipe.here, recipe.root), short_path(place))
