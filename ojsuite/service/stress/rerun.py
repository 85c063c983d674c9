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
from ojsuite.problem.model import Problem
from ojsuite.problem.settings import (
    LIMIT_FIELDS,
    Settings,
    apply_settings,
    as_flags,
    from_folder,
)
from ojsuite.service.request import Request, StressRequest, as_operand

USUAL = {
    "compare": Comparison().mode,
    **{key: getattr(Limits(), field) for key, field in LIMIT_FIELDS.items()},
}


def rerun_of(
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
    is_marked = has_settings(problem.folder) or problem.solutions or is_configured(problem.folder)
    if not is_marked or not saved.resolve().is_relative_to(problem.folder.resolve()):
        return None
    with suppress(JudgeError):
        cases, _ = find_cases(Tree(problem.folder), is_strict=False)
        return next((c.name for c in cases if c.input.samefile(f"{saved}.in")), None)
    return None


def _has_rules_of(problem: Problem, flags: Settings) -> bool:
    if "tolerance" in flags and flags.get("compare", "tokens").lower() != "tokens":
        return False  # a flag overrides the file, but contradicts the file's other keys
    with suppress(JudgeError):
        return problem.blank == apply_settings(Problem("", problem.folder), flags).blank
    return False
