"""Wait for a solution, or a header of it, to be saved."""

import os
from collections.abc import Iterator
from pathlib import Path

from ojsuite.folders import entries, walk
from ojsuite.programs.build import require_file
from ojsuite.programs.cache import stamp
from ojsuite.programs.inputs import HEADER_SUFFIXES


def saves(solutions: list[Path], headers: set[Path]) -> Iterator[None]:
    """Yields at once, and then after each save. `headers` may grow between yields."""
    for solution in solutions:
        require_file(solution)
    import watchfiles

    def stamps() -> dict[Path, object]:
        # A build that fails does not say what it read, so the headers beside it count too.
        own = [file for path in solutions for file in (walk(path) if path.is_dir() else [path])]
        beside = [f for path in own for f in entries(path.parent) if f.suffix in HEADER_SUFFIXES]
        return {Path(os.path.realpath(file)): stamp(file) for file in (*own, *beside, *headers)}

    while True:
        before = stamps()  # taken first, so that a save during the run is seen too
        yield
        before = stamps() | before
        # Folders are watched, not files: an editor that saves by renaming replaces the file.
        folders = {file.parent for file in before if file.parent.is_dir()}
        for _ in watchfiles.watch(
            *folders, recursive=False, step=20, rust_timeout=200, yield_on_timeout=True
        ):
            if stamps() != before:
                break
