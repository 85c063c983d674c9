"""Compare a solution with a reference on generated inputs, and keep the smallest that fails."""

import os
import time
from collections.abc import Callable
from pathlib import Path

from ojsuite.core.messages import JudgeError, deferred, plural, short_path, tr
from ojsuite.core.model import CaseResult, Verdict
from ojsuite.core.process import signals
from ojsuite.explain.model import Clue
from ojsuite.explain.screen import fits_a_screen
from ojsuite.explain.stress.saving import kept
from ojsuite.explain.stress.search import MOST_COUNTED, Counterexample, Search
from ojsuite.explain.stress.shrink import Shrunk, shrink
from ojsuite.importers.layout import TESTS, suite_of
from ojsuite.problem.factors import limited_for
from ojsuite.problem.judging import not_compiled, source_for
from ojsuite.problem.model import Result
from ojsuite.runtime.programs.build import build
from ojsuite.runtime.programs.source import CompileError
from ojsuite.service.events import Emit, Explained, Judged, Rounds, StressFailed, StressPassed
from ojsuite.service.request import Request, StressRequest
from ojsuite.service.session import Session, advised, opened
from ojsuite.service.stress.programs import built_helpers, settled
from ojsuite.service.stress.rerun import rerun_of

CLOCK = deferred(
    "the usual cause is a seed taken from the clock, as in srand(time(0)); use the first argument"
)


def stress(request: Request, emit: Emit, plan: StressRequest) -> int:
    with opened(request, emit) as session:
        if plan.save and os.path.exists(save := request.here / plan.save) and not save.is_dir():
            raise JudgeError(tr("--save: {save} is not a folder", save=plan.save))
        strict, solution, plan = settled(session, plan)
        if plan.saves_in_problem:
            if suite_of(strict.folder):
                raise JudgeError(tr("a suite's tests are made by `generate`; give --save a folder"))
            plan = plan._replace(save=strict.folder / TESTS)
        problem = session.for_learner(session.prepared(strict), solution)
        problem = limited_for(problem, source := source_for(problem, solution))
        session.progress(tr("building"))
        try:
            program = build(session.pool.lane, source, problem.limits, session.toolchain)
        except CompileError as error:
            emit(Judged(result := not_compiled(problem, solution, str(error))))
            session.point_the_way(result, session.explain(result, session.toolchain))
            return session.done(1)
        helpers = built_helpers(session, problem, plan)
        search = Search(session.pool, problem, program, helpers, list(plan.arguments))
        began = time.monotonic()

        def rounds() -> Rounds:
            return Rounds(search.rounds, len(plan.seeds), time.monotonic() - began)

        emit(rounds())
        first = _worst_failure(session, search, plan.seeds, lambda _: emit(rounds()))
        if first is None:
            large_tests = request._replace(problem=problem.name, solutions=(solution,))
            emit(_passed(search, plan, rounds(), None if plan.generator else large_tests))
            return session.done(0)
        saved, result, clues = _shown(session, search, first, solution, plan)
        emit(Explained(rerun_of(request, plan, problem, solution, saved)))
        session.point_the_way(result, clues, has_stressed=True)
        return session.done(1)


def _worst_failure(
    session: Session, search: Search, seeds: range, advance: Callable[[int], None]
) -> Counterexample | None:
    """Whitespace that is wrong on every input must not hide a wrong answer on some."""
    first = search.first_failure(seeds, advance)
    if first is None or first.result.verdict != Verdict.PE:
        return first
    search.overlooked.add(Verdict.PE)
    if worse := search.first_failure(seeds, advance):
        session.note(tr("seed {seed} also gets PE, for its whitespace", seed=first.seed))
        return worse
    search.overlooked.remove(Verdict.PE)
    return first


def _passed(
    search: Search, plan: StressRequest, rounds: Rounds, large_tests: Request | None
) -> StressPassed:
    different, name = len(search.inputs), search.generator.name
    if different < min(2, rounds.done):
        message = tr(
            "{name} printed the same input in all {rounds:,} rounds, so nothing is shown; {advice}",
            name=name,
            rounds=rounds.done,
            advice=tr(CLOCK),
        )
        raise JudgeError(message)
    search.refuse_empty_pass(plan.seeds[0])
    warnings = []
    if plan.generator and different < min(rounds.done / 10, MOST_COUNTED):
        warnings.append(tr("{name} mostly repeats itself; {advice}", name=name, advice=tr(CLOCK)))
    if len(search.answers) == 1 < different and search.reference:
        warnings.append(tr("every input had the same answer"))
    return StressPassed(plan.seeds, rounds, different, search.largest_bytes, warnings, large_tests)


def _shown(
    session: Session, search: Search, first: Counterexample, solution: Path, plan: StressRequest
) -> tuple[Path, Result, list[Clue]]:
    """Shrink the failure, save it and explain it. Returns where it is saved, and what was told."""
    file, program = short_path(solution), search.solution

    def progress(runs: int, size: int) -> None:
        words = deferred("shrinking: {bytes} after {runs}; Ctrl-C keeps the best so far")
        session.progress(tr(words, bytes=plural(size, "byte"), runs=plural(runs, "run")))

    def keep(found: CaseResult, heading: str) -> Path:
        found = advised(found, search.problem, was_loosened=False)
        saved = kept(found.case, plan.save and session.request.here / plan.save, session.note)
        found = found._replace(case=found.case._replace(origin=f"{short_path(saved)}.in"))
        session.emit(StressFailed(heading, found, saved, first.repeats))
        return saved

    def explain(found: CaseResult) -> tuple[Result, list[Clue]]:
        result = Result(search.problem, solution, (found,), program=program)
        result = result._replace(warnings=program.warnings, headers=program.headers)
        return result, session.explain(result, session.toolchain)

    # A slow program needs its large input, so it is told first. An endless loop may still shrink.
    is_slow = first.result.verdict == Verdict.TLE and not fits_a_screen(first.result.case.input)
    if is_slow:
        heading = tr(
            "{file} is too slow on seed {seed}, which has {size}",
            file=file,
            seed=first.seed,
            size=plural(first.rank[0], "byte"),
        )
        saved = keep(first.result, heading)
        told = explain(first.result)
    with signals.held() as stops:
        shrunk = shrink(search, first, plan.shrink_seconds, stops, progress)
        if is_slow and not fits_a_screen(shrunk.found.result.case.input):
            return saved, *told
        saved = keep(shrunk.found.result, _heading(file, first, shrunk))
    return saved, *explain(shrunk.found.result)


def _heading(file: str, first: Counterexample, shrunk: Shrunk) -> str:
    if not first.repeats:
        heading = deferred("{file} fails on seed {seed}, but the failure does not repeat")
    elif not shrunk.by_draws:
        heading = deferred(
            "{file} fails on seed {seed}, the shortest among the seeds tried{cut}; not shrunk"
        )
    elif shrunk.found.rank[0] >= first.rank[0]:
        heading = deferred("{file} fails on seed {seed}, and no shorter input was found{cut}")
    else:
        heading = deferred(
            "{file} fails on seed {seed}, shrunk from {before:,} to {after} in {runs}{cut}"
        )
    return tr(
        heading,
        file=file,
        seed=shrunk.found.seed,
        before=first.rank[0],
        after=plural(shrunk.found.rank[0], "byte"),
        runs=plural(shrunk.runs, "run"),
        cut=tr(", cut short") if shrunk.is_cut_short else "",
    )
