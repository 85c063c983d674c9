"""Derive the time limit of a Kattis package that states none, as its format prescribes."""

import math
import shutil

from ojsuite.core.folders import walk
from ojsuite.core.process.pool import Pool
from ojsuite.problem.judging import judge
from ojsuite.problem.model import Problem, Submission
from ojsuite.problem.rules import breach, selected
from ojsuite.problem.settings import apply_settings
from ojsuite.runtime.programs import cache
from ojsuite.runtime.programs.languages import Language, languages
from ojsuite.runtime.programs.source import Toolchain

MEASURING_SECONDS = 30


def with_time_limit(
    pool: Pool, problem: Problem, python: str, rule: tuple[float, float]
) -> Problem:
    """Multiply the time of the slowest submission that may not time out, and round it up.

    The problem must be as its package has it, so that no flag bears on what is remembered.
    """
    (factor, step) = rule
    slowest = _remembered_slowest(pool, problem, python)
    if slowest is None:
        seconds = problem.limits.seconds
        source = "a default, as the package states none and no accepted submission passes here"
    else:
        seconds = max(math.ceil(slowest * factor / step / 1000), 1) * step
        source = f"derived: {factor:g} times the slowest submission's {slowest} ms, rounded up"
    problem = apply_settings(problem, {"time_limit": seconds})
    return problem._replace(notes=(f"time limit {seconds:g} s, {source}", *problem.notes))


def _remembered_slowest(pool: Pool, problem: Problem, python: str) -> int | None:
    folder = problem.folder
    identify = cache.digest_of if folder.is_relative_to(pool.folder) else cache.stamp  # from a zip
    files = [(file.relative_to(folder), identify(file)) for file in walk(folder) if file.exists()]
    # Installing a compiler lets more submissions run, and one of them may be the slowest.
    tools = [(shutil.which(_tool(language)), language.from_variable(1)) for language in languages()]
    entry = cache.entry([python, cache.stamp(python), tools, files])
    kept = pool.lane.new_folder()
    if cache.fetch(entry, kept):
        return int((kept / "milliseconds").read_text())
    slowest = _slowest(pool, problem, python)
    if slowest is not None:
        (kept / "milliseconds").write_text(str(slowest))
        cache.store(kept, entry)
    return slowest


def _slowest(pool: Pool, problem: Problem, python: str) -> int | None:
    times = [
        _time(pool, problem, submission, python)
        for submission in problem.submissions()
        if any(rule.bounds_time for rule in submission.rules)
    ]
    return max((time for time in times if time is not None), default=None)


def _time(pool: Pool, problem: Problem, submission: Submission, python: str) -> int | None:
    """Milliseconds on its slowest case; None if it does not do here what its label says."""
    patient = apply_settings(problem, {"time_limit": MEASURING_SECONDS})
    result = judge(pool, patient, submission.source, Toolchain(python))
    rules = [rule for rule in submission.rules if rule.bounds_time]
    if result.obstacle or any(breach(rule, result) for rule in rules):
        return None
    return max(case.cpu_ms for rule in rules for case in selected(rule, result))


def _tool(language: Language) -> str:
    return (language.from_variable(0) or language.build or language.run)[0]
