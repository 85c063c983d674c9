"""Compare a solution with a reference on generated inputs, and keep the smallest that fails."""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from ojsuite.core.folders import entries, named
from ojsuite.core.messages import JudgeError, deferred, plural, short_path, tr
from ojsuite.core.model import CaseResult, Comparison, Verdict
from ojsuite.core.process import signals
from ojsuite.core.process.launch import Program
from ojsuite.course.naming import SETTINGS_FILES, WHICH_SPEC
from ojsuite.explain.model import Clue
from ojsuite.explain.screen import fits_a_screen
from ojsuite.explain.stress.saving import kept
from ojsuite.explain.stress.search import MOST_COUNTED, Counterexample, Search
from ojsuite.explain.stress.shrink import Shrunk, shrink
from ojsuite.importers import describe, outline
from ojsuite.problem.discovery import find_cases
from ojsuite.problem.factors import limited_for
from ojsuite.problem.folder import OWN_SOLUTIONS, own_solution
from ojsuite.problem.judging import not_compiled, source_for
from ojsuite.problem.model import Problem, Result
from ojsuite.problem.settings import Settings, apply_settings, as_flags, from_folder, read_settings
from ojsuite.problem.spec import has_hook, own_helpers
from ojsuite.problem.suite import problem_around, suite_of
from ojsuite.runtime.programs.build import build, build_helper, require_file
from ojsuite.runtime.programs.languages import language_of
from ojsuite.runtime.programs.source import CompileError, Source
from ojsuite.service.events import Emit, Explained, Judged, Rounds, StressFailed, StressPassed
from ojsuite.service.request import Request, StressRequest, as_operand
from ojsuite.service.session import Session, advised, opened, work_of

USUAL = {"time_limit": 1, "memory_limit": 256, "output_limit": 64, "compare": "exact"}
CLOCK = deferred(
    "the usual cause is a seed taken from the clock, as in srand(time(0)); use the first argument"
)


def stress(request: Request, emit: Emit, plan: StressRequest) -> int:
    with opened(request, emit) as session:
        if plan.save and os.path.exists(save := request.here / plan.save) and not save.is_dir():
            raise JudgeError(tr("--save: {save} is not a folder", save=plan.save))
        strict, solution, plan = _settled(session, plan)
        if plan.saves_in_problem:
            if suite_of(strict.folder):
                raise JudgeError(tr("a suite's tests are made by `generate`; give --save a folder"))
            plan = plan._replace(save=strict.folder / "tests")
        problem = session.for_learner(session.prepared(strict), solution)
        problem = limited_for(problem, source := source_for(problem, solution))
        session.progress(tr("building"))
        try:
            program = build(session.pool.lane, source, problem.limits, session.toolchain)
        except CompileError as error:
            emit(Judged(result := not_compiled(problem, solution, str(error))))
            session.point_the_way(result, session.explain(result, session.toolchain))
            return session.done(1)
        helpers = _helpers(session, problem, plan)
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
        emit(Explained(_rerun(request, plan, problem, solution, saved)))
        session.point_the_way(result, clues, has_stressed=True)
        return session.done(1)


def _settled(session: Session, plan: StressRequest) -> tuple[Problem, Path, StressRequest]:
    """The problem's own hook comes before a gen.* and a brute.* that lie about."""
    request = session.request
    if plan.generator:
        return *_with_users(session, request.here / request.solutions[0]), plan
    try:
        return *_with_own_helpers(session, plan), plan
    except JudgeError:
        *problem, last = [
            request.here / request.problem,
            *(request.here / s for s in request.solutions),
        ]
        folder = last if last.is_dir() else problem[0] if problem else last.parent
        if not (generator := _source_named(folder, "gen", "generator")):
            raise
    solution = own_solution(folder) if last.is_dir() else last
    found, reference = _with_users(session, solution, folder)[0], _source_named(folder, "brute")
    if not reference and isinstance(
        apply_settings(found, session.settings).blank.verifier, Comparison
    ):
        message = tr(
            "{folder} has no brute.cpp or the like to compare with, and no checker or interactor",
            folder=short_path(folder),
        )
        raise JudgeError(message)
    return found, solution, plan._replace(generator=generator, reference=reference)


def _source_named(folder: Path, *stems: str) -> Path | None:
    files = [file for file in entries(folder) if file.stem.lower() in stems and language_of(file)]
    if len(files) > 1:
        one, other = map(short_path, files[:2])
        raise JudgeError(
            tr(
                "there are both {one} and {other}; name the file that you mean",
                one=one,
                other=other,
            )
        )
    return files[0] if files else None


def _with_own_helpers(session: Session, plan: StressRequest) -> tuple[Problem, Path]:
    (place, solutions), *others = work_of(
        session.request, session.names, "spec", session.note
    ).items()
    if others or len(solutions) != 1:
        raise JudgeError(tr(WHICH_SPEC))
    problem = describe(place)
    if not has_hook(problem, "random_input"):
        message = tr(
            "{name} has no random_input() in a spec.py, and no gen.py or the like; "
            "give a reference and a generator",
            name=problem.name,
        )
        raise JudgeError(message)
    if plan.arguments:
        raise JudgeError(tr("the words after -- are for a GENERATOR; random_input() takes none"))
    return problem, solutions[0]


def _with_users(
    session: Session, solution: Path, folder: Path | None = None
) -> tuple[Problem, Path]:
    """The settings are those of the problem that the solution, or else the user, is in."""
    here, folder = session.request.here, folder or solution.parent
    require_file(solution)
    problem = outline(folder, session.pool.lane.new_folder())
    if problem.cases:  # a package may keep a comparison's flags with its cases
        return problem._replace(
            blank=problem.blank._replace(verifier=problem.cases[-1].verifier)
        ), solution
    return describe(problem_around(folder) or problem_around(here) or folder), solution


def _helpers(session: Session, problem: Problem, plan: StressRequest) -> list[tuple[str, Program]]:
    lane, here = session.pool.lane, session.request.here
    if not plan.generator:
        return own_helpers(lane, problem)
    paths = {tr("the generator {file}", file=short_path(plan.generator)): here / plan.generator}
    if plan.reference:
        paths[tr("the reference {file}", file=short_path(plan.reference))] = here / plan.reference
    return [
        (name, build_helper(lane, Source(paths[name]), name, session.toolchain)) for name in paths
    ]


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


def _rerun(
    request: Request, plan: StressRequest, problem: Problem, solution: Path, saved: Path
) -> Request:
    """The saved pair is judged as a folder of tests, if flags can give it the problem's rules."""
    request = request._replace(solutions=(solution,))
    if case := _as_a_case(problem, saved):
        name = "" if solution.parent == problem.folder else as_operand(problem.folder)
        return request._replace(problem=name, cases=(case,))
    stated = as_flags(read_settings(problem.folder)).items() - USUAL.items()
    settings = dict(sorted(stated, key=lambda item: item[0])) | request.settings
    if plan.generator and _has_rules_of(problem, from_folder(request.here, settings)):
        return request._replace(problem=as_operand(saved.parent), settings=settings)
    name = problem.name if suite_of(problem.folder) else as_operand(problem.folder)
    return request._replace(problem=name, input=f"{short_path(saved)}.in")


def _as_a_case(problem: Problem, saved: Path) -> str | None:
    """Its name, if it has been saved among the problem's tests."""
    if not saved.resolve().is_relative_to(problem.folder.resolve()) or not named(
        problem.folder, *SETTINGS_FILES, *OWN_SOLUTIONS
    ):
        return None
    with suppress(JudgeError):
        cases, _ = find_cases(problem.folder, is_strict=False)
        return next((c.name for c in cases if c.input.samefile(f"{saved}.in")), None)
    return None


def _has_rules_of(problem: Problem, flags: Settings) -> bool:
    if "tolerance" in flags and flags.get("compare", "tokens").lower() != "tokens":
        return False  # a flag overrides the file, but contradicts the file's other keys
    with suppress(JudgeError):
        return problem.blank == apply_settings(Problem("", problem.folder), flags).blank
    return False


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
