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
from ojsuite.importers.layout import TESTS, suite_of
from ojsuite.judging.result import Grading, Result
from ojsuite.service.events import Emit, Explained, Rounds, StressFailed, StressPassed
from ojsuite.service.pipeline import (
    add_site_advice,
    add_tracing,
    build_or_explain,
    explain,
    suggest_next_step,
)
from ojsuite.service.preparing import loosen_for_learner, make_and_tell, prepare
from ojsuite.service.request import Request, StressRequest
from ojsuite.service.session import Session, open_session
from ojsuite.service.stress.programs import build_helpers, choose_programs
from ojsuite.service.stress.rerun import find_rerun
from ojsuite.stress.saving import save_case
from ojsuite.stress.search import MOST_COUNTED, Counterexample, Search
from ojsuite.stress.shrink import Shrunk, shrink

CLOCK = deferred(
    "the usual cause is a seed taken from the clock, as in srand(time(0)); use the first argument"
)


def stress(request: Request, emit: Emit, plan: StressRequest) -> int:
    with open_session(request, emit) as session:
        if plan.save and os.path.exists(save := request.here / plan.save) and not save.is_dir():
            raise JudgeError(tr("--save: {save} is not a folder", save=plan.save))
        package, solution, plan = choose_programs(session, plan)
        if plan.saves_in_problem:
            if suite_of(package.folder):
                raise JudgeError(tr("a suite's tests are made by `generate`; give --save a folder"))
            plan = plan._replace(save=package.folder / TESTS)
        package = prepare(session, package)
        problem = loosen_for_learner(session, package, make_and_tell(session, package), solution)
        problem = problem.for_language_of(problem.source_of(solution))
        session.progress(tr("building"))
        program = build_or_explain(session, problem, solution, problem.limits, session.toolchain)
        if not program:
            return session.done(1)
        helpers = build_helpers(session, problem, plan)
        search = Search(session.pool, problem, program, helpers, list(plan.arguments))
        began = time.monotonic()

        def rounds() -> Rounds:
            return Rounds(search.rounds, len(plan.seeds), time.monotonic() - began)

        emit(rounds())
        first = _find_worst_failure(session, search, plan.seeds, lambda _: emit(rounds()))
        if first is None:
            large_tests = request._replace(problem=problem.name, solutions=(solution,))
            emit(_sum_up_pass(search, plan, rounds(), None if plan.generator else large_tests))
            return session.done(0)
        saved, result, clues = _show_failure(session, search, first, solution, plan)
        emit(Explained(rerun := find_rerun(request, plan, problem, solution, saved)))
        trace = add_tracing(rerun, problem, solution)
        suggest_next_step(session, result, clues, has_stressed=True, trace=trace)
        return session.done(1)


def _find_worst_failure(
    session: Session, search: Search, seeds: range, advance: Callable[[int], None]
) -> Counterexample | None:
    """Whitespace that is wrong on every input must not hide a wrong answer on some."""
    first = search.find_first_failure(seeds, advance)
    if first is None or first.result.verdict != Verdict.PE:
        return first
    search.overlooked.add(Verdict.PE)
    if worse := search.find_first_failure(seeds, advance):
        session.note(tr("seed {seed} also gets PE, for its whitespace", seed=first.seed))
        return worse
    search.overlooked.remove(Verdict.PE)
    return first


def _sum_up_pass(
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


def _show_failure(
    session: Session, search: Search, first: Counterexample, solution: Path, plan: StressRequest
) -> tuple[Path, Result, list[Clue]]:
    """Shrink the failure, save it and explain it. Returns where it is saved, and what was told."""
    file, program = short_path(solution), search.solution

    def progress(runs: int, size: int) -> None:
        words = deferred("shrinking: {bytes} after {runs}; Ctrl-C keeps the best so far")
        session.progress(tr(words, bytes=plural(size, "byte"), runs=plural(runs, "run")))

    def keep(found: CaseResult, heading: str) -> Path:
        found = add_site_advice(found, search.problem)
        saved = save_case(found.case, plan.save and session.request.here / plan.save, session.note)
        found = found._replace(case=found.case._replace(origin=f"{short_path(saved)}.in"))
        session.emit(StressFailed(heading, found, saved, first.repeats))
        return saved

    def explain_one(found: CaseResult) -> tuple[Result, list[Clue]]:
        result = Result(search.problem.id, solution, (found,))
        result = result._replace(warnings=program.warnings, headers=program.headers)
        return result, explain(session, Grading(result, search.problem, session.toolchain, program))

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
        told = explain_one(first.result)
    with signals.held() as stops:
        shrunk = shrink(search, first, plan.shrink_seconds, stops, progress)
        if is_slow and not fits_a_screen(shrunk.found.result.case.input):
            return saved, *told
        saved = keep(shrunk.found.result, _choose_heading(file, first, shrunk))
    return saved, *explain_one(shrunk.found.result)


def _choose_heading(file: str, first: Counterexample, shrunk: Shrunk) -> str:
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
