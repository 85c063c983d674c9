"""Precompile bits/stdc++.h, which is nearly all of a contestant's build time.

The result is only put on the include path. So a source that does not include the header does not
get it, and the compiler passes it over if a macro defined earlier would change its meaning. It is
made in the background, one at a time, and no build waits for it. Each takes some 100 MB, so one
for any but the usual flags is made only when those come a second time.
"""

import os
import subprocess
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ojsuite.core.process.launch import own_code
from ojsuite.runtime.programs import cache, inputs
from ojsuite.runtime.programs.inputs import PATH_VARIABLES
from ojsuite.runtime.programs.recipe import Recipe
from ojsuite.runtime.system.native import native

TROUBLE = r"(?i)precompiled|\bPCH\b|\.gch|internal compiler error|stdc\+\+\.h: No such"
DONE, SOURCE = "done", "all.h"
CAPACITY = 500 << 20  # four headers: plain and checked, with our flags and with a site's
WAIT_SECONDS = 20
PATIENCE_SECONDS = 120  # after this long, an attempt that left nothing is made again


class Header(NamedTuple):
    folder: Path
    read: list[str]


def find(recipe: Recipe, flags: list[str]) -> Header | None:
    """Return the precompiled header for this build; if there is none yet, it is started."""
    name, template = recipe.language.precompile, recipe.template
    if not _may_precompile(recipe):
        return None
    # With line numbers in it, the header serves builds with and without them.
    command = [*template[: template.index("{flags}")], "-g1", *flags]
    paths = [recipe.environment[variable] for variable in PATH_VARIABLES]
    places = list(filter(os.path.exists, inputs.named_paths(command[1:], recipe.here)))
    folder = cache.entry([name, cache.stamp(command[0]), command, places, paths])
    if record := inputs.read_record(folder):
        cache.touch(folder)
        return Header(folder, [file for file in record.stamps if not file.startswith(str(folder))])
    with suppress(OSError):  # there is no cache, or another judge has begun
        if not recipe.is_usual and not (seen := cache.entry(["seen", folder])).exists():
            seen.mkdir(parents=True)
            return None
        is_abandoned = folder.exists() and folder.stat().st_mtime < time.time() - PATIENCE_SECONDS
        if is_abandoned or (folder / DONE).exists():
            cache.discard(folder)
        folder.mkdir(parents=True)
        words = str(folder), str(recipe.here), name, *paths, *command
        native.detach(own_code("-ISB", "runtime.programs.precompiled", *words))
    return None


def _may_precompile(recipe: Recipe) -> bool:
    name, template = recipe.language.precompile, recipe.template
    if not name or "{flags}" not in template or "clang" in os.path.realpath(template[0]):
        return False
    return any(name.encode() in file.read_bytes() for file in recipe.sources)


def serve(place: str, here: str, name: str, *rest: str) -> None:
    paths, command = rest[: len(PATH_VARIABLES)], rest[len(PATH_VARIABLES) :]
    folder = Path(place)
    environment = os.environ | dict(zip(PATH_VARIABLES, paths, strict=True))
    source, made, depfile, header = (folder / part for part in (SOURCE, "made", "made.d", name))
    os.nice(19)
    os.chdir(here)
    source.write_text(f"#include <{name}>\n")
    with native.only_one_at(folder.parent):
        cache.touch(folder)
        arguments = "-MD", "-MF", str(depfile), "-o", str(made), "-x", "c++-header", str(source)
        environment["TMPDIR"] = place
        subprocess.run(
            [*command, *arguments], env=environment, check=True, timeout=PATIENCE_SECONDS
        )
    header.parent.mkdir(exist_ok=True)
    header.write_text(f"#include_next <{name}>\n")  # for when the compiler passes ours over
    compiled = made.rename(f"{header}.gch")
    read = [*inputs.listed_in(depfile, Path(here)), str(header), str(compiled)]
    inputs.write_record(inputs.record_of(read, []), folder)
    (folder / DONE).touch()
    cache.evict([file.parent for file in folder.parent.glob(f"*/{SOURCE}")], CAPACITY)


def wait_for(recipe: Recipe, flags: list[str]) -> None:
    """Before many builds that fill every core, and so would leave none for the header."""
    began = time.monotonic()
    find(recipe, flags)  # if these flags are new, this only notes them
    while not find(recipe, flags) and time.monotonic() < began + WAIT_SECONDS:
        if not _may_precompile(recipe) or native.NAME == "windows":
            return
        time.sleep(0.1)
