"""The plan of a contest: its problems, its people, and each one's entries."""

from collections import Counter
from collections.abc import Callable
from pathlib import Path

from ojsuite.core.folders import entries
from ojsuite.core.messages import JudgeError, deferred, short_path, tr
from ojsuite.importers import is_package
from ojsuite.importers.folder import read_settings
from ojsuite.locate.archives import NewFolder, as_folder
from ojsuite.locate.contest_data import ContestData
from ojsuite.locate.entries import choose_entries, note_unjudged
from ojsuite.locate.people import collect, readable, sort_by_person
from ojsuite.locate.plan import Job, Plan
from ojsuite.locate.strays import check_leftovers
from ojsuite.problem.package import Package
from ojsuite.problem.settings import Settings

LEMON = deferred(
    "{file} states limits and weights for LemonLime, which we do not read; give --time-limit and "
    "--memory-limit, and each problem's tests will share its points equally"
)


def plan_contest(
    tests: Path,
    solutions: Path,
    read: Callable[[Path, list[Path], frozenset[Path]], Package],
    new_folder: NewFolder,
    flags: Settings,
) -> Plan:
    """`read` takes a problem's folder, those of all, and its loose tests."""
    data_top, top = as_folder(tests, new_folder), as_folder(solutions, new_folder)
    items = collect(top, tests, new_folder)
    handed_in = Counter(item.stem for item in items if item.is_source)
    data = ContestData(data_top, handed_in, new_folder)
    found = data.problems(apart=solutions)
    problems = [read(one.folder, [each.folder for each in found], one.loose) for one in found]
    others = [*data.leftovers, *(file for problem in problems for file in problem.other_files)]
    for file in (*others, *entries(tests.resolve().parent)):
        if file.suffix.lower() == ".cdf" and not all(_has_limits(one, flags) for one in problems):
            raise JudgeError(tr(LEMON, file=short_path(file)))
    cases = [case for problem in problems for case in problem.cases]
    notes = check_leftovers(data_top, data.leftovers, cases)
    if not problems:
        said = deferred("{folder} must hold a folder of tests for each problem")
        raise JudgeError(tr(said, folder=short_path(tests)))

    people, entrants = sort_by_person(items, [problem.name for problem in problems]), []
    if len(people) > 1:
        nobodys = people.pop("")
        notes += [item.obstacle for item in nobodys if item.obstacle]
        notes += note_unjudged([item.path for item in nobodys if item.is_source])
    for name, own in people.items():
        entrant, remarks = choose_entries(readable(name), own, problems, top)
        entrants.append(entrant)
        notes += remarks
    return Plan(list(map(Job, problems)), people=entrants, notes=list(map(readable, notes)))


def _has_limits(problem: Package, flags: Settings) -> bool:
    """The package's own settings will not do, as the contest's usual limits are in them by now."""
    stated = read_settings(problem.folder).overridden_by(flags)
    return is_package(problem.folder) or bool(stated.time_limit and stated.memory_limit)
