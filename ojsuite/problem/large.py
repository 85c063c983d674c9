"""The large tests, which are made on first use, checked against their hashes, and cached."""

from collections.abc import Callable
from pathlib import Path

from ojsuite.core.messages import JudgeError, short_path, tr
from ojsuite.core.model import Case
from ojsuite.core.process.lane import Lane
from ojsuite.core.process.pool import Pool
from ojsuite.problem.making import make_problem
from ojsuite.problem.model import Problem
from ojsuite.problem.package import Package
from ojsuite.problem.spec import Answerer, large_input, spec_of, with_imports, written_by
from ojsuite.runtime.programs import cache
from ojsuite.runtime.programs.source import HELPER_LIMITS

PINS = "large.sha256"
SEEDING = "draw from a generator with a fixed seed, such as random.Random(1)"


def make_large_tests(
    pool: Pool, package: Package, progress: Callable[[str], None], with_answers: bool = True
) -> Package:
    """Return it with their files. Without answers, judging its own solution will write those."""
    problem = make_problem(package)
    if not problem.large:
        _check_names(pool.lane, problem)

    def make(lane: Lane, case: Case) -> Case:
        lane.shared.once(("large names", problem.folder), lambda: _check_names(lane, problem))
        progress(tr("making the large test {name}", name=case.name))
        case = _at(large_input(lane, spec_of(problem.folder), case.name), case)
        _check(problem, case.input, problem.large[case.name][0], spec_of(problem.folder))
        if with_answers or problem.is_interactive:
            write_answer(lane, problem, case)
        return case

    def fetch_or_make(lane: Lane, case: Case) -> Case:
        entry, folder = _entry_of(lane, problem, case), lane.new_folder()
        is_cached = cache.fetch(entry, folder)
        case = _at(folder / case.input.name, case) if is_cached else make(lane, case)
        kept = entry / case.input.name
        return case._replace(origin=str(kept) if kept.exists() else "large_inputs() in spec.py")

    pinned = [case for case in package.cases if case.name in problem.large]
    found = {case.name: case for case in pool.each(fetch_or_make, pinned)}
    return package._replace(cases=tuple(found.get(case.name, case) for case in package.cases))


def write_answer(lane: Lane, problem: Problem, case: Case) -> None:
    answerer = lane.shared.once(("answerer", problem.folder), lambda: Answerer(lane, problem))
    answerer.answer(lane, case.input, HELPER_LIMITS)
    _check(problem, case.answer, problem.large[case.name][1], answerer.source)
    cache.store(case.input.parent, _entry_of(lane, problem, case))


def keep_if_right(lane: Lane, problem: Problem, case: Case) -> bool:
    """Does the case's answer file have the answer's hash? If so, the test is cached."""
    if is_right := cache.digest_of(case.answer) == problem.large[case.name][1]:
        cache.store(case.input.parent, _entry_of(lane, problem, case))
    return is_right


def _at(given: Path, case: Case) -> Case:
    return case._replace(input=given, answer=given.with_suffix(".out"))


def _check(problem: Problem, file: Path, digest: str, maker: Path) -> None:
    if cache.digest_of(file) != digest:
        fault = f"{short_path(maker)} made a {file.name} that does not match its hash in {PINS}"
        advice = f"if the change is meant, run `generate {problem.name}`"
        raise JudgeError(f"{fault}; {advice}; if it differs each time, {SEEDING}")


def _check_names(lane: Lane, problem: Problem) -> None:
    """A test that has no hash would go unjudged."""
    for path in written_by(lane, spec_of(problem.folder), "large_inputs"):
        if path.stem not in problem.large:
            message = tr(
                "{spec} makes the large test {test}, but {pins} does not list it or is missing; "
                "restore that file, or run `generate {name}`",
                spec=short_path(spec_of(problem.folder)),
                test=path.stem,
                pins=PINS,
                name=problem.name,
            )
            raise JudgeError(message)


def _entry_of(lane: Lane, problem: Problem, case: Case) -> Path:
    """After a change to what makes the tests, they are made and checked again."""
    makers = lane.shared.once(
        ("makers", problem.folder),
        lambda: [cache.digest_of(file) for file in with_imports(spec_of(problem.folder))],
    )
    return cache.entry([case.name, sorted(problem.large.items()), *makers])
