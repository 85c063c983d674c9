"""The plan: all that a command will judge, settled before anything is built."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from pathlib import Path
from typing import NamedTuple

from ojsuite.core.folders import real_path
from ojsuite.core.messages import JudgeError, deferred, short_path, tr
from ojsuite.importers.layout import suite_of
from ojsuite.locate.tree import Tree, has_settings
from ojsuite.locate.words import Task
from ojsuite.problem.model import Problem, ProblemId
from ojsuite.problem.package import Package, Unreadable
from ojsuite.problem.spec import own_solutions

Read = Callable[[Path, Collection[Path]], Package]  # Given a place, and all that will be judged.


class Job(NamedTuple):
    package: Package | Unreadable
    solutions: Sequence[Path] = ()
    is_own: bool = False  # The solutions are the problem's, and were not named by the user.


class Handed(NamedTuple):
    """What one person has handed in for one problem."""

    file: Path  # The source that counts; or, with a fault, what was found or looked for.
    fault: str = ""  # In a few words, why there is nothing to judge.
    why: str = ""


class Entrant(NamedTuple):
    name: str  # Empty for one person who is not in a class.
    handed: Sequence[Handed]  # One for each problem.


class Plan(NamedTuple):
    jobs: Sequence[Job]
    is_batch: bool = False  # A broken problem is then reported, and the others go on.
    people: Sequence[Entrant] = ()
    notes: Sequence[str] = ()

    @property
    def packages(self) -> list[Package]:
        return [job.package for job in self.jobs if isinstance(job.package, Package)]


def expand(tasks: Sequence[Task], changed_since: str | None = None) -> list[Task]:
    """Return a task for each problem under the places that have no solution named."""
    found: dict[tuple[Path, bool], Task] = {}
    for place, solutions in tasks:
        is_tree = place.is_dir() and not solutions
        problems = (Tree(place).problems() if is_tree else []) or [place]
        if changed_since is not None:
            from ojsuite.locate.changes import select_changed

            if solutions:
                raise JudgeError(tr("--changed takes folders of problems, and no solution"))
            problems = select_changed(place, problems, changed_since)
        for problem in problems:
            found.setdefault((real_path(problem), not solutions), Task(problem, solutions))
    return list(found.values())


def plan_run(named: Sequence[Task], read: Read, here: Path, changed_since: str | None) -> Plan:
    tasks = expand(named, changed_since)
    is_batch = len(tasks) > 1 or tasks != named
    judged = {path for task in tasks for path in (task.place, *task.solutions)}
    jobs = []
    for place, solutions in tasks:
        goes_by_path = is_batch and not suite_of(place) and place != here
        name = short_path(place) if goes_by_path else ""
        try:
            package = read(place, judged)
            package = package._replace(name=name or package.name)
            jobs.append(Job(package, solutions or own_solutions(package), is_own=not solutions))
        except (JudgeError, OSError) as error:
            if not is_batch:
                raise
            unreadable = Unreadable(ProblemId(name or place.name, place), error)
            jobs.append(Job(unreadable, solutions or [place], is_own=not solutions))
    notes = [] if jobs else [tr("no problem is affected by the changes")]
    if any(isinstance(job.package, Unreadable) and job.is_own for job in jobs):
        notes.append(tr("to leave a folder out, add it to `ignore` in an ojsuite.toml"))
    return Plan(jobs, is_batch, notes=notes)


def note_foreign_tests(problem: Problem, solution: Path) -> str:
    """A contest's data may have been named, where only one problem of it was meant."""
    from ojsuite.locate.contest_data import has_word

    names = [case.name for case in problem.cases if not case.is_sample]
    own = sum(has_word(name, solution.stem) for name in names)
    if own in (0, len(names)) or has_settings(problem.folder):
        return ""
    said = deferred(
        "only {count} of the tests are named for {name}; if the others are another problem's, "
        "choose with --case, or use `contest`"
    )
    return tr(said, count=own, name=solution.stem)


def note_misfits(problem: Problem) -> list[str]:
    """Note the odd tests, if half are named alike and nothing states which tests there are."""
    names = [case.name for case in problem.cases if not case.is_sample]
    if problem.scoring and not problem.scoring.parts:
        names = problem.scoring.case_names
    shapes = {name: re.sub(r"\d+", "0", name.lower()) for name in names}
    usual = [one for one, count in Counter(shapes.values()).items() if 2 * count >= len(shapes)]
    misfits = [name for name, shape in shapes.items() if usual and shape != usual[0]]
    if not misfits or has_settings(problem.folder):
        return []
    said = tr(
        "these tests are not named like the others, but count too: {tests}",
        tests=", ".join(misfits),
    )
    return [said]
