"""Which problem, solution, generator and reference a stress test is about."""

from pathlib import Path
from typing import NamedTuple

from ojsuite.core.folders import entries
from ojsuite.core.messages import JudgeError, deferred, short_path, tr
from ojsuite.core.model import Comparison
from ojsuite.core.process.launch import Program
from ojsuite.importers import is_configured
from ojsuite.locate.reading import describe, read_outline
from ojsuite.locate.tree import problem_around
from ojsuite.locate.words import WHICH_SPEC
from ojsuite.problem.making import make_problem
from ojsuite.problem.model import Problem
from ojsuite.problem.package import Package
from ojsuite.problem.spec import has_hook, own_helpers, own_solution
from ojsuite.runtime.programs.build import build_helper, require_file
from ojsuite.runtime.programs.languages import language_of
from ojsuite.runtime.programs.source import Source
from ojsuite.service.request import Request, StressRequest
from ojsuite.service.session import Session


class Choice(NamedTuple):
    package: Package
    solution: Path
    plan: StressRequest  # It names any generator and reference that were found.


def choose_programs(session: Session, plan: StressRequest) -> Choice:
    """The problem's own hook comes before a gen.* and a brute.* that lie about."""
    request = session.request
    if plan.generator:
        solution = request.here / request.solutions[0]
        return Choice(_read_rules(session, solution, solution.parent), solution, plan)
    try:
        return _choose_own_helpers(session, plan)
    except JudgeError:
        folder = _find_folder(request)
        if not (generator := _find_source(folder, "gen", "generator")):
            raise
    last_word = request.here / request.words[-1]
    solution = own_solution(describe(folder)) if last_word.is_dir() else last_word
    package, reference = _read_rules(session, solution, folder), _find_source(folder, "brute")
    verifier = make_problem(package, session.flags).default_case.verifier
    if not reference and isinstance(verifier, Comparison):
        message = tr(
            "{folder} has no brute.cpp or the like to compare with, and no checker or interactor",
            folder=short_path(folder),
        )
        raise JudgeError(message)
    return Choice(package, solution, plan._replace(generator=generator, reference=reference))


def _find_folder(request: Request) -> Path:
    """Return the folder that the user has named, or else that of the file which they named."""
    first, last = request.here / request.words[0], request.here / request.words[-1]
    if last.is_dir():
        return last
    return first if request.solutions else last.parent


def _find_source(folder: Path, *stems: str) -> Path | None:
    files = [file for file in entries(folder) if file.stem.lower() in stems and language_of(file)]
    if len(files) > 1:
        said = deferred("there are both {one} and {other}; name the file that you mean")
        raise JudgeError(tr(said, one=short_path(files[0]), other=short_path(files[1])))
    return files[0] if files else None


def _choose_own_helpers(session: Session, plan: StressRequest) -> Choice:
    (place, solutions), *others = session.find_tasks("spec")
    if others or len(solutions) != 1:
        raise JudgeError(tr(WHICH_SPEC))
    package = describe(place)
    if not has_hook(package.folder, "random_input"):
        message = tr(
            "{name} has no random_input() in a spec.py, and no gen.py or the like; "
            "give a reference and a generator",
            name=package.name,
        )
        raise JudgeError(message)
    if plan.arguments:
        raise JudgeError(tr("the words after -- are for a GENERATOR; random_input() takes none"))
    return Choice(package, solutions[0], plan)


def _read_rules(session: Session, solution: Path, folder: Path) -> Package:
    """The rules are those of the problem that the folder, or else the user, is in."""
    require_file(solution)
    if not is_configured(folder):
        folder = problem_around(folder) or problem_around(session.request.here) or folder
    package = read_outline(folder, session.pool.lane.new_folder())
    if not package.cases:
        return package
    # A package may keep a comparison's flags with its cases.
    default_case = package.default_case._replace(verifier=package.cases[-1].verifier)
    return package._replace(default_case=default_case)


def build_helpers(
    session: Session, problem: Problem, plan: StressRequest
) -> list[tuple[str, Program]]:
    """Return the generator and any reference, each with the words that name it."""
    lane, here = session.pool.lane, session.request.here
    if not plan.generator:
        return own_helpers(lane, problem)
    paths = {tr("the generator {file}", file=short_path(plan.generator)): here / plan.generator}
    if plan.reference:
        paths[tr("the reference {file}", file=short_path(plan.reference))] = here / plan.reference
    return [
        (name, build_helper(lane, Source(paths[name]), name, session.toolchain)) for name in paths
    ]
