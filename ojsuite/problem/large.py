"""The large tests, which are made on first use, checked against their hashes, and cached."""

from collections.abc import Callable, Iterator
from pathlib import Path

from ojsuite.core.messages import JudgeError, short_path, tr
from ojsuite.core.model import Case
from ojsuite.core.process.lane import Lane
from ojsuite.core.process.pool import Pool
from ojsuite.problem.folder import PINS
from ojsuite.problem.model import Problem
from ojsuite.problem.spec import Answerer, large_input, spec_of
from ojsuite.runtime.programs import cache
from ojsuite.runtime.programs.source import HELPER_LIMITS


def with_large_tests(pool: Pool, problem: Problem, progress: Callable[[str], None]) -> Problem:
    """The problem with the files of its pinned tests, from the cache or newly made."""

    def fetch(lane: Lane, case: Case) -> Case | None:
        folder = lane.new_folder()
        return (
            _placed(problem, case, folder)
            if cache.fetch(_entry_of(problem, case), folder)
            else None
        )

    pinned = [case for case in problem.cases if case.name in problem.large]
    found = {case.name: case for case in pool.each(fetch, pinned) if case}
    if missing := [case for case in pinned if case.name not in found]:
        progress(tr("making large tests {done}/{total}", done=len(found), total=len(pinned)))
        for case in _made(pool, problem, missing):
            found[case.name] = case
            progress(tr("making large tests {done}/{total}", done=len(found), total=len(pinned)))
    return problem._replace(cases=tuple(found.get(case.name, case) for case in problem.cases))


def _made(pool: Pool, problem: Problem, cases: list[Case]) -> Iterator[Case]:
    answerer = Answerer(pool.lane, problem)

    def check(file: Path, digest: str, maker: Path) -> None:
        if cache.digest_of(file) != digest:
            fault = f"{short_path(maker)} made a {file.name} that does not match its hash in {PINS}"
            raise JudgeError(f"{fault}; if the change is meant, run `generate {problem.name}`")

    def make(lane: Lane, case: Case) -> Case:
        given = large_input(lane, spec_of(problem), case.name)
        hashes = problem.large[case.name]
        check(given, hashes[0], spec_of(problem))
        check(answerer.answer(lane, given, HELPER_LIMITS), hashes[1], answerer.source)
        cache.store(given.parent, _entry_of(problem, case))
        return _placed(problem, case, given.parent)

    return pool.each(make, cases)


def _entry_of(problem: Problem, case: Case) -> Path:
    return cache.entry([case.name, problem.large[case.name]])


def _placed(problem: Problem, case: Case, folder: Path) -> Case:
    given, kept = folder / case.input.name, _entry_of(problem, case) / case.input.name
    origin = str(kept) if kept.exists() else "large_inputs() in spec.py"
    return case._replace(input=given, answer=given.with_suffix(".out"), origin=origin)
