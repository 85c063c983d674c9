"""Derive the time limit of a Kattis package that states none, as its format prescribes."""

import math
import shutil
from collections.abc import Sequence

from ojsuite.core.folders import walk
from ojsuite.core.process.pool import Pool
from ojsuite.judging.labels import find_breach, select_cases
from ojsuite.judging.plain import Options, judge_source
from ojsuite.problem.labels import Submission
from ojsuite.problem.making import make_problem
from ojsuite.problem.model import Problem
from ojsuite.problem.package import Package
from ojsuite.problem.settings import Settings
from ojsuite.runtime.programs import cache
from ojsuite.runtime.programs.languages import Language, languages
from ojsuite.runtime.programs.source import Toolchain

MEASURING_SECONDS = 30


def derive_time_limit(
    pool: Pool, package: Package, submissions: Sequence[Submission], python: str
) -> Package:
    """Multiply the time of the slowest submission that may not time out, and round it up."""
    assert package.time_rule
    factor, step = package.time_rule
    patient = make_problem(package, Settings(time_limit=MEASURING_SECONDS))
    slowest = _recall_or_measure(pool, patient, submissions, python)
    if slowest is None:
        seconds = package.default_case.limits.seconds
        source = "a default, as the package states none and no accepted submission passes here"
    else:
        seconds = max(math.ceil(slowest * factor / step / 1000), 1) * step
        source = f"derived: {factor:g} times the slowest submission's {slowest} ms, rounded up"
    package = package.with_settings(Settings(time_limit=seconds))
    return package._replace(notes=(f"time limit {seconds:g} s, {source}", *package.notes))


def _recall_or_measure(
    pool: Pool, problem: Problem, submissions: Sequence[Submission], python: str
) -> int | None:
    """Return the milliseconds of the slowest submission, from the cache if they are there."""
    folder = problem.folder
    is_from_zip = folder.is_relative_to(pool.folder)
    identify = cache.digest_of if is_from_zip else cache.stamp
    files = [(file.relative_to(folder), identify(file)) for file in walk(folder) if file.exists()]
    # Installing a compiler lets more submissions run, and one of them may be the slowest.
    tools = [(_find_tool(language), language.from_variable(1)) for language in languages()]
    entry = cache.entry([python, cache.stamp(python), tools, files])
    folder = pool.lane.new_folder()
    if cache.fetch(entry, folder):
        return int((folder / "milliseconds").read_text())
    times = [_measure(pool, problem, submission, python) for submission in submissions]
    slowest = max((time for time in times if time is not None), default=None)
    if slowest is not None:
        (folder / "milliseconds").write_text(str(slowest))
        cache.store(folder, entry)
    return slowest


def _measure(pool: Pool, problem: Problem, submission: Submission, python: str) -> int | None:
    """Return the milliseconds of its slowest case, if its time counts and it keeps to its label."""
    rules = [rule for rule in submission.rules if rule.bounds_time]
    if not rules:
        return None
    result = judge_source(pool, problem, submission.source, Options(Toolchain(python))).result
    if result.obstacle or any(find_breach(rule, result) for rule in rules):
        return None
    return max(case.cpu_ms for rule in rules for case in select_cases(rule, result))


def _find_tool(language: Language) -> str | None:
    return shutil.which((language.from_variable(0) or language.build or language.run)[0])
