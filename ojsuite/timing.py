"""Derive the time limit of a Kattis package that states none, as its format prescribes."""

import math
import shutil
from pathlib import Path

from ojsuite.build import Unsupported, cache
from ojsuite.build.languages import LANGUAGES
from ojsuite.judging import judge
from ojsuite.load.cases import walk
from ojsuite.load.kattis import Package
from ojsuite.load.labels import KATTIS_CLASSES, Labelled, breach, submissions
from ojsuite.model import Problem
from ojsuite.run.pool import Pool

MEASURING_SECONDS = 30


def with_time_limit(pool: Pool, problem: Problem, python: str) -> Problem:
    """Multiply the time of the slowest submission that may not time out, and round it up."""
    package = Package(problem.folder)
    if package.legacy:
        factor, step = package.limits.number("time_multiplier", "time_limit", 5), 1.0
    else:
        multipliers = package.limits.table("time_multipliers")
        factor = multipliers.number("ac_to_time_limit", "time_limit", 2)
        step = package.limits.number("time_resolution", "time_limit", 1)
    slowest = _remembered_slowest(pool, problem, submissions(package), python)
    if slowest is None:
        seconds = problem.limits.seconds
        source = "a default, as the package states none and has no accepted submission that runs"
    else:
        seconds = max(math.ceil(slowest * factor / step / 1000), 1) * step
        source = f"derived: {factor:g} times the slowest submission's {slowest} ms, rounded up"
    return problem._replace(
        limits=problem.limits._replace(seconds=seconds),
        notes=(f"time limit {seconds:g} s, {source}", *problem.notes),
    )


def _remembered_slowest(
    pool: Pool, problem: Problem, labelled: list[Labelled], python: str
) -> int | None:
    files = [cache.stamp(file) for file in walk(problem.folder) if file.exists()]
    # Installing a compiler lets more submissions run, and one of them may be the slowest.
    compilers = [shutil.which(language.compiler_words()[0]) for language in LANGUAGES]
    entry = cache.entry([cache.stamp(python), *compilers, problem.limits, problem.checkers, *files])
    try:
        return int(Path(entry, "slowest").read_text())
    except (OSError, ValueError):
        pass
    times = [
        _time(pool, problem, submission, python)
        for submission in labelled
        if not submission.skipped and any(rule.bounds_time for rule in submission.rules)
    ]
    slowest = max((time for time in times if time is not None), default=None)
    if slowest is not None:
        record = pool.lane.new_folder()
        Path(record, "slowest").write_text(str(slowest))
        cache.store(record, entry)
    return slowest


def _time(pool: Pool, problem: Problem, submission: Labelled, python: str) -> int | None:
    """Milliseconds on its slowest case; None if it does not do here what its label says."""
    patient = problem._replace(limits=problem.limits._replace(seconds=MEASURING_SECONDS))
    try:
        result = judge(pool, patient, submission.path, python)
    except Unsupported:
        return None
    rules = [rule for rule in submission.rules if rule.bounds_time]
    if any(breach(rule, result, KATTIS_CLASSES) for rule in rules):
        return None
    return max(case.cpu_ms for rule in rules for case in rule.select(result))
