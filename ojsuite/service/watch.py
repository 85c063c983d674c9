"""Judge again whenever a solution, a header of it or a test is saved."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from ojsuite.core.folders import entries, real_path, walk
from ojsuite.core.messages import JudgeError, speaking
from ojsuite.importers.layout import SETTINGS, is_own_solution
from ojsuite.locate.names import Names
from ojsuite.locate.plan import expand
from ojsuite.locate.reading import find_cases
from ojsuite.locate.tree import Tree
from ojsuite.locate.words import find_tasks
from ojsuite.runtime.programs.build import require_file
from ojsuite.runtime.programs.cache import stamp
from ojsuite.runtime.programs.inputs import HEADER_SUFFIXES
from ojsuite.service.events import Emit, Error, Event, Judged, Waiting
from ojsuite.service.request import Request
from ojsuite.service.run import needs_of, run


def watch(request: Request, emit: Emit) -> int:
    headers: set[Path] = set()

    def noting_headers(event: Event) -> None:
        if isinstance(event, Judged):
            headers.update(event.result.headers)
        emit(event)

    with speaking(request.language, request.here):
        named = find_tasks(Names(request.here), request.words, needs_of(request), lambda note: None)
        tasks = expand(named)
        files = [file for place, given in tasks for file in given or _own_solutions(place)]
        files += [request.here / request.input] if request.input else []
        for count, _ in enumerate(_saves(files, headers, [task.place for task in tasks])):
            try:
                run(request, noting_headers)
            except (JudgeError, OSError) as error:
                if count == 0 or isinstance(error, BrokenPipeError):
                    raise
                emit(Error(error, is_final=True))
            emit(Waiting())
    return 0


def _saves(solutions: list[Path], headers: set[Path], places: list[Path]) -> Iterator[None]:
    """Yields at once, and then after each save. `headers` may grow between yields."""
    for solution in solutions:
        require_file(solution)
    import watchfiles

    def stamps() -> dict[Path, object]:
        # A build that fails does not say what it read, so the headers beside it count too.
        own = [file for path in solutions for file in (walk(path) if path.is_dir() else [path])]
        beside = [f for path in own for f in entries(path.parent) if f.suffix in HEADER_SUFFIXES]
        files = *own, *beside, *headers, *(file for place in places for file in _tests(place))
        return {real_path(file): stamp(file) for file in files}

    while True:
        before = stamps()  # taken first, so that a save during the run is seen too
        yield
        before = {real_path(file): stamp(file) for file in headers} | before
        # Folders are watched, not files: an editor that saves by renaming replaces the file.
        folders = {file.parent for file in before if file.parent.is_dir()}
        for _ in watchfiles.watch(
            *folders, recursive=False, step=20, rust_timeout=200, yield_on_timeout=True
        ):
            if stamps() != before:
                break


def _own_solutions(place: Path) -> list[Path]:
    return list(filter(is_own_solution, walk(place, Tree(place).is_part)))


def _tests(place: Path) -> list[Path]:
    """Only these, since another file there may be a report that each run writes."""
    if place.is_dir():
        with suppress(JudgeError, OSError):  # the next run says what is wrong
            cases, _ = find_cases(Tree(place), needs_answers=False, is_strict=False)
            files = [file for case in cases for file in (case.input, case.answer) if file.is_file()]
            return [*files, place / SETTINGS]
    return [place]
