"""Do what a judging will need before it is asked for: build the solution, and make the tests."""

from contextlib import suppress

from ojsuite.core.folders import entries
from ojsuite.core.process.lane import Lane
from ojsuite.core.process.launch import Limits
from ojsuite.importers.layout import suite_of
from ojsuite.problem.making import make_problem
from ojsuite.runtime.programs import cache
from ojsuite.runtime.programs.build import build
from ojsuite.runtime.programs.recipe import recipe_for
from ojsuite.runtime.programs.source import CompileError, Source, Toolchain
from ojsuite.runtime.system.native import native
from ojsuite.service.events import Emit
from ojsuite.service.preparing import prepare, read
from ojsuite.service.request import Request
from ojsuite.service.session import open_session


def work_ahead(request: Request, emit: Emit) -> int:
    """The solution is never run. This process keeps its low priority, so it is for a child."""
    native.lower_priority()
    with open_session(request, emit) as session:
        ((place, (solution,)),) = session.find_tasks("tests")
        package = read(session, place, [solution])
        problem = make_problem(package)
        source = problem.source_of(solution)
        limits = problem.for_language_of(source).limits
        with suppress(CompileError):
            _build_draft(session.pool.lane, source, limits, session.toolchain)
        if suite_of(place):  # To prepare any other problem may mean to time its solutions.
            prepare(session, package)
        return session.done(0)


def _build_draft(lane: Lane, source: Source, limits: Limits, toolchain: Toolchain) -> None:
    """The cache keeps only the last draft of a file. An empty file notes which entry that is."""
    entry = recipe_for(lane, source, limits, toolchain).cache_entry()
    notes = cache.entry(["draft", source.path])
    notes.mkdir(parents=True, exist_ok=True)
    for note in entries(notes):
        if note.name != entry.name:
            cache.discard(entry.with_name(note.name))
            note.unlink()
    (notes / entry.name).touch()
    build(lane, source, limits, toolchain)
