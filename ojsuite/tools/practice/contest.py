"""A mock contest, as NOIP and CSP lay one out and judge it."""

from pathlib import Path

from ojsuite.folders import entries, named
from ojsuite.formats import is_package
from ojsuite.formats.settings import Settings, apply_settings, read_settings
from ojsuite.formats.sites import sites
from ojsuite.groups import Group
from ojsuite.judge.solution import scored
from ojsuite.model import Comparison, Finding, Problem, Result, Verdict
from ojsuite.process.pool import Pool
from ojsuite.programs.languages import language_of
from ojsuite.programs.program import Toolchain
from ojsuite.text import short_path
from ojsuite.tools.presubmit import hand_in

POINTS = 100


def under_contest_rules(problem: Problem, is_stdio: bool) -> Problem:
    """They hold wherever the problem states nothing else."""
    stated = read_settings(problem.folder)
    rules: Settings = {}
    is_foreign = is_package(problem.folder) or named(problem.folder, "problem.xml")
    has_streams = (
        problem.input_file or problem.output_file or stated.keys() & {"input_file", "output_file"}
    )
    if is_stdio:
        rules.update(input_file="", output_file="")
    elif not (has_streams or is_foreign or problem.is_interactive):
        rules.update(input_file=f"{problem.name}.in", output_file=f"{problem.name}.out")
    if "compare" not in stated and all(case.verifier == Comparison() for case in problem.cases):
        rules.update(compare="lines")
    counted = [case for case in problem.cases if not case.is_sample] or problem.cases
    shares = Group(problem.name, tuple(case.name for case in counted), POINTS, "sum")
    return apply_settings(problem, rules)._replace(scoring=problem.scoring or shares)


def judged_as_collected(
    pool: Pool, problem: Problem, file: Path, toolchain: Toolchain
) -> tuple[Result, Toolchain]:
    """A source that breaks the rules is CE. Also gives how to build it again, for a cause."""
    _, result, remarks, toolchain = hand_in(pool, problem, file, toolchain, sites()["noi"])
    if breaches := [remark for remark in remarks if remark.is_fatal]:
        lines = [f"{one.place or short_path(file)}: {one.message}" for one in breaches]
        result = Result(problem, file, obstacle=Finding(Verdict.CE, "\n".join(lines)))
    return scored(result), toolchain


def sources_for(name: str, folder: Path) -> tuple[list[Path], list[Path]]:
    """The problem's sources, the one to judge first; and those that differ only in letter case."""
    inner = [f for sub in entries(folder) if sub.name.lower() == name.lower() for f in entries(sub)]
    sources = [f for f in (*inner, *entries(folder)) if f.is_file() and language_of(f)]
    alike = [file for file in sources if file.stem.lower() == name.lower()]
    alike.sort(key=lambda file: file.suffix != ".cpp")
    exact = [
        file
        for file in alike
        if file.name == name + file.suffix.lower()
        and (file.parent == folder or file.parent.name == name)
    ]
    return exact, [file for file in alike if file not in exact]
