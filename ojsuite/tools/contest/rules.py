"""The rules of NOIP and CSP, which hold wherever a problem states nothing else."""

import re

from ojsuite.core.model import Case, Comparison
from ojsuite.importers import is_configured, is_package
from ojsuite.importers.folder import read_settings
from ojsuite.problem.model import Problem
from ojsuite.problem.settings import FILES, Settings, apply_settings
from ojsuite.problem.sites import as_on_site
from ojsuite.runtime.scores import Group

POINTS, MEMORY_MB = 100, 512
HANDED_OUT = r"(?i)(^|/)(samples?|examples?|down|[^/]*样例|下发[^/]*)/"  # folders that pupils get


def under_contest_rules(problem: Problem, is_stdio: bool) -> Problem:
    problem, stated = with_contest_memory(as_on_site(problem)), read_settings(problem.folder)
    rules: Settings = {}
    has_streams = problem.blank.input_file or problem.blank.output_file or stated.keys() & FILES
    if is_stdio:
        rules.update(input_file="", output_file="")
    elif not (has_streams or is_package(problem.folder) or problem.is_interactive):
        rules.update(input_file=f"{problem.name}.in", output_file=f"{problem.name}.out")
    if "compare" not in stated and all(case.verifier == Comparison() for case in problem.cases):
        rules.update(compare="lines")
    checked = [case for case in problem.cases if case.verifier]
    counted = [case.name for case in checked if not _is_handed_out(case)]
    counted = counted or [case.name for case in checked]
    shares = Group(problem.name, tuple(counted), POINTS if counted else 0, "sum")
    return apply_settings(problem, rules)._replace(scoring=problem.scoring or shares)


def _is_handed_out(case: Case) -> bool:
    return case.is_sample or bool(re.search(HANDED_OUT, case.name))


def with_contest_memory(problem: Problem) -> Problem:
    if is_configured(problem.folder) or "memory_limit" in read_settings(problem.folder):
        return problem
    return apply_settings(problem, {"memory_limit": MEMORY_MB})


def spell_files_as(stem: str, problem: Problem) -> Problem:
    """Data in capitals takes both STACK.cpp and stack.cpp, and each opens files spelt as it is."""
    if problem.blank.input_file != f"{problem.name}.in":
        return problem
    return problem.with_rules(input_file=f"{stem}.in", output_file=f"{stem}.out")
