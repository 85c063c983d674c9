"""`run --watch`: judge again whenever a solution, or a header of it, is saved."""

import sys
import time
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path

from ojsuite.build import require_file, sources_of
from ojsuite.build.languages import included_files
from ojsuite.libraries import needing
from ojsuite.load import describe, own_solution
from ojsuite.load.suite import find_problems
from ojsuite.model import JudgeError
from ojsuite.report.console import Console, Span


def watch(arguments: Namespace, run_once: Callable[[Namespace], int]) -> int:
    with needing("watchfiles"):
        import watchfiles
    console = Console(sys.stderr)
    solutions = arguments.solutions or [
        own_solution(describe(folder)) for folder in find_problems(arguments.problem)
    ]
    files = _files(solutions)
    # Folders are watched, not files: an editor that saves by renaming replaces the file. The
    # first time-out starts the first run, so that a save during that run is seen too.
    events = watchfiles.watch(
        *{file.parent for file in files},
        watch_filter=lambda change, path: Path(path) in files,
        recursive=False,
        rust_timeout=100,
        yield_on_timeout=True,
    )
    for count, changes in enumerate(events):
        if count and not changes:
            continue
        try:
            run_once(arguments)
            files |= _files(solutions)
        except BrokenPipeError:
            raise
        except (JudgeError, OSError) as error:
            if count == 0:
                raise
            console.error(error)
        waiting = f"{time.strftime('%H:%M:%S')} watching for a save; Ctrl-C stops"
        console.print_lines([[Span(waiting, "dim")], []])
    return 0


def _files(solutions: list[Path]) -> set[Path]:
    files = []
    for solution in solutions:
        require_file(solution)
        try:
            language, sources = sources_of(solution)
            files += sources + (included_files(language, sources) or [])
        except JudgeError:  # a ready-made executable
            files.append(solution)
    return {file.resolve() for file in files}
