"""The shortest request that judges a saved failure again, under the same rules."""

from contextlib import suppress
from pathlib import Path

from ojsuite.core.messages import JudgeError, short_path
from ojsuite.core.model import Comparison
from ojsuite.core.process.launch import Limits
from ojsuite.importers import is_configured
from ojsuite.importers.folder import read_settings
from ojsuite.importers.layout import suite_of
from ojsuite.locate.reading import find_cases
from ojsuite.locate.tree import Tree, has_settings
from ojsuite.problem.making import make_problem
from ojsuite.problem.model import Problem
from ojsuite.problem.package import Package
from ojsuite.problem.settings import LIMIT_FIELDS, Settings
from ojsuite.service.request import Request, StressRequest, as_operand

USUAL = {
    "compare": Comparison().mode,
    **{key: getattr(Limits(), field) for key, field in LIMIT_FIELDS.items()},
}


def find_rerun(
    request: Request, plan: StressRequest, problem: Problem, solution: Path, saved: Path
) -> Request:
    """The saved pair is judged as a folder of tests, if flags can give it the problem's rules."""
    request = request._replace(solutions=(solution,))
    if case := _find_case_name(problem, saved):
        name = "" if solution.parent == problem.folder else as_operand(problem.folder)
        return request._replace(problem=name, cases=(case,))
    own = read_settings(problem.folder)
    unusual = {key: value for key, value in own.as_flags().items() if value != USUAL.get(key)}
    if unusual.pop("file_io", None):
        unusual |= own.stated("input_file", "output_file")
    settings = Settings(**unusual).overridden_by(request.settings)
    if plan.generator and _has_rules_of(problem, settings.starting_from(request.here)):
        return request._replace(problem=as_operand(saved.parent), settings=settings)
    name = problem.name if suite_of(problem.folder) else as_operand(problem.folder)
    return request._replace(problem=name, input=f"{short_path(saved)}.in")


def _find_case_name(problem: Problem, saved: Path) -> str | None:
    """Return its name, if it has been saved among the problem's tests."""
    is_marked = has_settings(problem.folder) or problem.solutions or is_configured(problem.folder)
    if not is_marked or not saved.resolve().is_relative_to(problem.folder.resolve()):
        return None
    with suppress(JudgeError):
        cases, _ = find_cases(Tree(problem.folder), is_strict=False)
        return next((c.name for c in cases if c.input.samefile(f"{saved}.in")), None)
    return None


def _has_rules_of(problem: Problem, flags: Settings) -> bool:
    with suppress(JudgeError):
        return problem.default_case == make_problem(Package("", problem.folder), flags).default_case
    return False
