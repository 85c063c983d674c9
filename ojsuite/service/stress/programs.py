"""Which problem, solution, generator and reference a stress test is about."""

from pathlib import Path

from ojsuite.core.folders import entries
from ojsuite.core.messages import JudgeError, short_path, tr
from ojsuite.core.model import Comparison
from ojsuite.core.process.launch import Program
from ojsuite.importers import is_configured
from ojsuite.locate.reading import describe, read_outline
from ojsuite.locate.tree import problem_around
from ojsuite.locate.words import WHICH_SPEC
from ojsuite.problem.model import Problem
from ojsuite.problem.settings import apply_settings
from ojsuite.problem.spec import has_hook, own_helpers, own_solution
from ojsuite.runtime.programs.build import build_helper, require_file
from ojsuite.runtime.programs.languages import language_of
from ojsuite.runtime.programs.source import Source
from ojsuite.service.request import StressRequest
from ojsuite.service.session import Session


def settled(session: Session, plan: StressRequest) -> tuple[Problem, Path, StressRequest]:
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
    solution = own_solution(describe(folder)) if last.is_dir() else last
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
    (place, solutions), *others = session.tasks("spec")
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
    if not is_configured(folder):
        folder = problem_around(folder) or problem_around(here) or folder
    problem = read_outline(folder, session.pool.lane.new_folder())
    if problem.cases:  # a package may keep a comparison's flags with its cases
        return problem._replace(
            blank=problem.blank._replace(verifier=problem.cases[-1].verifier)
        ), solution
    return problem, solution


def built_helpers(
    session: Session, problem: Problem, plan: StressRequest
) -> list[tuple[str, Program]]:
    lane, here = session.pool.lane, session.request.here
    if not plan.generator:
        return own_helpers(lane, problem)
    paths = {tr("the generator {file}", file=short_path(plan.generator)): here / plan.generator}
    if plan.reference:
        paths[tr("the reference {file}", file=short_path(plan.reference))] = here / plan.reference
    return [
        (name, build_helper(lane, Source(paths[name]), name, session.toolchain)) for name in paths
    ]
