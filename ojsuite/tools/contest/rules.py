"""The rules of NOIP and CSP, which hold wherever a problem states nothing else."""

import re

from ojsuite.core.model import Case, Comparison
from ojsuite.importers import is_configured, is_package
from ojsuite.problem.groups import Group
from ojsuite.problem.making import as_on_site, make_problem
from ojsuite.problem.model import Problem
from ojsuite.problem.package import Package
from ojsuite.problem.settings import Settings

POINTS, MEMORY_MB = 100, 512
HANDED_OUT = r"(?i)(^|/)(samples?|examples?|down|[^/]*样例|下发[^/]*)/"  # Pupils get these folders.


def with_contest_rules(package: Package, is_stdio: bool) -> Package:
    own, name = package.settings, package.name
    package = with_contest_memory(as_on_site(package))
    stated, rules = make_problem(package), Settings()
    names_files = stated.default_case.input_file or own.stated("input_file", "output_file")
    if is_stdio:
        rules = Settings(input_file="", output_file="")
    elif not (names_files or is_package(package.folder) or stated.is_interactive):
        rules = Settings(input_file=f"{name}.in", output_file=f"{name}.out")
    if not own.compare and all(case.verifier == Comparison() for case in stated.cases):
        rules = rules._replace(compare="lines")
    return package.with_settings(rules)._replace(scoring=package.scoring or _share_points(package))


def with_contest_memory(package: Package) -> Package:
    if is_configured(package.folder) or package.settings.memory_limit:
        return package
    return package.with_settings(Settings(memory_limit=MEMORY_MB))


def spell_files_as(stem: str, problem: Problem) -> Problem:
    """Data in capitals takes both STACK.cpp and stack.cpp, and each opens files spelt as it is."""
    if problem.default_case.input_file != f"{problem.name}.in":
        return problem
    return problem.with_each_case(
        lambda case: case._replace(input_file=f"{stem}.in", output_file=f"{stem}.out")
    )


def _share_points(package: Package) -> Group:
    """The tests share the points equally. Samples count only if there is nothing else."""
    checked = [case for case in package.cases if case.verifier]
    counted = [case for case in checked if not _is_handed_out(case)] or checked
    return Group(
        package.name, tuple(case.name for case in counted), POINTS if counted else 0, "sum"
    )


def _is_handed_out(case: Case) -> bool:
    return case.is_sample or bool(re.search(HANDED_OUT, case.name))
