"""The rules of NOIP and CSP, which hold wherever a problem states nothing else."""

from ojsuite.core.model import Comparison
from ojsuite.importers import is_package
from ojsuite.importers.folder import read_settings
from ojsuite.problem.model import Problem
from ojsuite.problem.settings import FILES, Settings, apply_settings
from ojsuite.runtime.scores import Group

POINTS = 100


def under_contest_rules(problem: Problem, is_stdio: bool) -> Problem:
    stated = read_settings(problem.folder)
    rules: Settings = {}
    has_streams = problem.blank.input_file or problem.blank.output_file or stated.keys() & FILES
    if is_stdio:
        rules.update(input_file="", output_file="")
    elif not (has_streams or is_package(problem.folder) or problem.is_interactive):
        rules.update(input_file=f"{problem.name}.in", output_file=f"{problem.name}.out")
    if "compare" not in stated and all(case.verifier == Comparison() for case in problem.cases):
        rules.update(compare="lines")
    counted = [case for case in problem.cases if not case.is_sample] or problem.cases
    shares = Group(problem.name, tuple(case.name for case in counted), POINTS, "sum")
    return apply_settings(problem, rules)._replace(scoring=problem.scoring or shares)


def spell_files_as(stem: str, problem: Problem) -> Problem:
    """Data in capitals takes both STACK.cpp and stack.cpp, and each opens files spelt as it is."""
    if problem.blank.input_file != f"{problem.name}.in":
        return problem
    return problem.with_rules(input_file=f"{stem}.in", output_file=f"{stem}.out")
