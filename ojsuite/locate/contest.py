"""The plan of a contest: its problems, its people, and each one's entries."""

from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from ojsuite.core.folders import entries
from ojsuite.core.messages import JudgeError, deferred, short_path, tr
from ojsuite.importers import is_package
from ojsuite.importers.folder import read_settings
from ojsuite.locate.archives import NewFolder, as_folder
from ojsuite.locate.contest_data import ContestData
from ojsuite.locate.copies import find_original
from ojsuite.locate.entries import choose_entries, note_unjudged, read_names_as_run
from ojsuite.locate.names import Names
from ojsuite.locate.people import Item, collect, readable, sort_by_person
from ojsuite.locate.plan import Job, Plan
from ojsuite.locate.strays import check_leftovers
from ojsuite.problem.model import ProblemId
from ojsuite.problem.package import Package
from ojsuite.problem.settings import Settings

LEMON = deferred(
    "{file} states limits and weights for LemonLime, which we do not read; give --time-limit and "
    "--memory-limit, and each problem's tests will share its points equally"
)
COPY = deferred(
    "{folder} is a copy of a part of the problem {slug}, so the whole of that problem is used, "
    "with its own tests, limits and checker"
)


class Planner(NamedTuple):
    names: Names
    read: Callable[[Path, list[Path], frozenset[Path]], Package]  # A folder, all, and loose tests.
    new_folder: NewFolder
    flags: Settings

    def plan(self, tests: Path | Sequence[ProblemId], solutions: Path, is_homework: bool) -> Plan:
        """`tests` is a folder or a zip of them, or else the problems of a course."""
        top = as_folder(solutions, self.new_folder)
        items = collect(top, tests if isinstance(tests, Path) else None, self.new_folder)
        if isinstance(tests, Path):
            problems, notes = self._read_data(tests, items, solutions)
        else:
            problems, notes = list(map(self._read_whole, tests)), []
        if is_homework:
            items = read_names_as_run(items, problems)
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

    def _read_whole(self, problem: ProblemId) -> Package:
        return self.read(problem.folder, [], frozenset())._replace(name=problem.name)

    def _read_data(
        self, tests: Path, items: list[Item], solutions: Path
    ) -> tuple[list[Package], list[str]]:
        """Return the problems in a contest's data, and notes on what else is there."""
        top = as_folder(tests, self.new_folder)
        handed_in = Counter(item.stem for item in items if item.is_source)
        data = ContestData(top, handed_in, self.new_folder)
        found, problems, notes = data.problems(apart=solutions), [], []
        for folder, loose in found:
            if not loose and (original := find_original(folder, self.names.slugs.values())):
                notes.append(tr(COPY, folder=short_path(folder), slug=original.name))
                problems.append(self._read_whole(ProblemId(folder.name, original)))
            else:
                problems.append(self.read(folder, [one.folder for one in found], loose))
        others = [*data.leftovers, *(file for problem in problems for file in problem.other_files)]
        for file in (*others, *entries(tests.resolve().parent)):
            if file.suffix.lower() == ".cdf" and not all(map(self._has_limits, problems)):
                raise JudgeError(tr(LEMON, file=short_path(file)))
        cases = [case for problem in problems for case in problem.cases]
        notes += check_leftovers(top, data.leftovers, cases)
        if not problems:
            said = deferred("{folder} must hold a folder of tests for each problem")
            raise JudgeError(tr(said, folder=short_path(tests)))
        return problems, notes

    def _has_limits(self, problem: Package) -> bool:
        stated = read_settings(problem.folder).overridden_by(self.flags)
        return is_package(problem.folder) or bool(stated.time_limit and stated.memory_limit)
