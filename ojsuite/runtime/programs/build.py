"""Turn a source file, or a folder of them, into a program: from the cache if it can be."""

import os
import re
import shutil
import sys
import time
from pathlib import Path

from ojsuite.core.messages import UNPACKED, JudgeError, short_path, tr
from ojsuite.core.process.lane import Lane
from ojsuite.core.process.launch import Launch, Limits, Program
from ojsuite.core.saved import read_bytes
from ojsuite.runtime.programs import cache
from ojsuite.runtime.programs.compiler import compile_into, run_compiler
from ojsuite.runtime.programs.image import image_kb
from ojsuite.runtime.programs.inputs import Record, read_record, write_record
from ojsuite.runtime.programs.languages import fill, language_of
from ojsuite.runtime.programs.recipe import Recipe, located, outputs_in, recipe_for, which
from ojsuite.runtime.programs.repository import repository_around
from ojsuite.runtime.programs.source import (
    HELPER_LIMITS,
    CompileError,
    Source,
    Toolchain,
    Unsupported,
)
from ojsuite.runtime.programs.staging import copied, files_of
from ojsuite.runtime.system.native import native

EXECUTABLE_STARTS = (b"#!", b"\x7fELF", b"\xcf\xfa\xed\xfe", b"MZ")


def build(lane: Lane, source: Source, limits: Limits, toolchain: Toolchain) -> Program:
    path = source.path
    require_file(path)
    if has_script(path):
        return _build_by_script(lane, source)
    if path.is_file() and not language_of(path) and is_executable(path):
        return Program((str(path.absolute()),))
    recipe = recipe_for(lane, source, limits, toolchain)
    entry = recipe.cache_entry() if recipe.template else Path()
    folder, record = lane.shared.once(entry, lambda: _fetch_or_compile(lane, recipe, entry))
    language = recipe.language
    values = {**recipe.values, **outputs_in(folder), "class": record.main_class}
    is_package = recipe.main.stem == "__main__" and recipe.main.with_stem("__init__").exists()
    command = fill((is_package and language.run_package) or language.run, values)
    environment = dict(word.partition("=")[::2] for word in fill(language.environment, values))
    if language.key == "python" and not recipe.is_isolated:
        environment |= repository_around(path).python_variable(recipe.here)
    is_plain_c = language.key in ("c", "cpp") and not toolchain.checked
    binary = Path(outputs_in(folder)["binary"])
    size = image_kb(binary) if is_plain_c and binary.exists() else 0
    counts_untouched = is_plain_c and toolchain.counts_untouched
    return Program(
        (located(command[0], source, language, recipe.here), *command[1:]),
        environment={**environment, **toolchain.environment},
        reserved_kb=size if counts_untouched or size > native.machine_kb() else 0,
        cap=native.within_address_space if counts_untouched else None,
        files=((recipe.root, ""),) if recipe.root.is_dir() else (),
        out_of_memory="std::bad_alloc" if counts_untouched else language.out_of_memory,
        warnings=record.warnings,
        headers=tuple(map(Path, record.headers)),
    )


def build_helper(lane: Lane, source: Source, name: str, toolchain: Toolchain) -> Program:
    """Build a program that is not on trial: if it does not compile, the judge cannot go on.

    `name` is such as "the checker a.cpp".
    """
    try:
        return build(lane, source, HELPER_LIMITS, toolchain)
    except Unsupported as error:
        raise JudgeError(tr("{name} cannot be run: {error}", name=name, error=error)) from None
    except CompileError as error:
        lines = str(error).splitlines()
        if re.search(r"testlib\.h.*(No such|not found)", str(error)):
            how = "unpack the zip and put" if UNPACKED in source.path.parts else "put"
            raise JudgeError(f"{name} needs testlib.h; {how} a copy beside it") from None
        raise JudgeError(tr("{name} does not compile:", name=name), *lines[:12]) from None


def _fetch_or_compile(lane: Lane, recipe: Recipe, entry: Path) -> tuple[Path, Record]:
    folder = lane.new_folder()
    if not recipe.template:
        return folder, Record(stamps={}, listings={})
    if cache.fetch(entry, folder) and (record := read_record(folder)):
        return folder, record
    folder, began = lane.new_folder(), time.time_ns()
    stamps = list(map(cache.stamp, recipe.sources))
    record = compile_into(lane, recipe, folder)
    may_come_again = not recipe.source.path.is_relative_to(lane.folder)
    is_steady = record.is_older_than(began) and recipe.cache_entry() == entry  # no save meanwhile
    is_steady &= stamps == list(map(cache.stamp, recipe.sources))  # nor one that was undone
    if may_come_again and is_steady:
        write_record(record, folder)
        cache.store(folder, entry)
    return folder, record


def _build_by_script(lane: Lane, source: Source) -> Program:
    files, shell = files_of(source.path), shutil.which("sh") or "/bin/sh"
    contents = [(name, cache.digest_of(file)) for name, file in files.items()]
    entry = cache.entry([source.constants, contents])
    if not cache.fetch(entry, folder := lane.new_folder()):
        folder = copied(files, source, lane.new_folder())
        if (folder / "build").is_file():
            run_compiler(lane, [shell, "-c", "./build"], folder, {})
        if not (folder / "run").is_file():
            raise CompileError(tr("its build script left no file named run"))
        cache.store(folder, entry)
    return Program((shell, "-c", 'exec "$0" "$@"', str(folder / "run")), files=((folder, ""),))


def has_script(path: Path) -> bool:
    """A Kattis program may say by itself how it is built and run."""
    return (path / "build").is_file() or (path / "run").is_file()


def require_file(path: Path) -> None:
    if not path.exists():
        raise JudgeError(tr("{file}: no such file", file=short_path(path)))


def is_executable(file: Path) -> bool:
    return os.access(file, os.X_OK) and read_bytes(file, 4).startswith(EXECUTABLE_STARTS)


def find_python(lane: Lane, name: str | None) -> str:
    """Return the interpreter behind a name. A shim would add to every case's time."""
    if name is None:
        return sys.executable
    path = which(name, lane.shared.here)
    if path is None:
        raise JudgeError(tr("--python: {name} was not found", name=name))
    probe = os.path.abspath(path), "-c", "import sys; print(sys.executable, end='')"
    printed = lane.file("stdout")
    outcome = lane.run(Launch(probe, HELPER_LIMITS, stdout=printed, folder=lane.shared.here))
    real = os.fsdecode(printed.read_bytes())
    if outcome.failure or not os.path.isfile(real):
        raise JudgeError(tr("--python: {name} is not a working Python 3", name=name))
    return real
