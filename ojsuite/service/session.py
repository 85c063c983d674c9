"""The steps that every command shares: find the problem, prepare it, judge, and explain."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from fnmatch import fnmatchcase
from pathlib import Path

from ojsuite.core.messages import JudgeError, deferred, speaking, suggestion, tr
from ojsuite.core.model import CaseResult, Comparison, Verdict
from ojsuite.core.process.pool import Pool
from ojsuite.course.naming import Names, Needs, refuse_other_archive
from ojsuite.course.order import is_compared_as_on_site
from ojsuite.explain.model import Cause, Clue, Hindrance, NoSmallInput
from ojsuite.importers import load
from ojsuite.problem.large import with_large_tests
from ojsuite.problem.model import Problem, Result
from ojsuite.problem.settings import AS_SITE, apply_settings, from_folder
from ojsuite.problem.sites import as_on_site, completed
from ojsuite.problem.suite import problem_around, problems_here
from ojsuite.problem.tree import problems_under
from ojsuite.problem.unused import unused_notes
from ojsuite.runtime.places import settings_file
from ojsuite.runtime.programs.build import find_python
from ojsuite.runtime.programs.repository import repository_around
from ojsuite.runtime.programs.source import Toolchain
from ojsuite.runtime.system.native import native
from ojsuite.service.events import Done, Emit, Error, Explaining, Note, Progress
from ojsuite.service.request import Request


@contextmanager
def opened(request: Request, emit: Emit) -> Iterator["Session"]:
    with (
        speaking(request.language, request.here),
        Pool(request.jobs, request.here, native.start_runner) as pool,
    ):
        yield Session(request, emit, pool)


class Session:
    def __init__(self, request: Request, emit: Emit, pool: Pool) -> None:
        self.request, self.emit, self.pool = request, emit, pool
        self.names = Names(request.here)
        self.toolchain = Toolchain(find_python(pool.lane, request.python), request.std)
        self.settings = from_folder(request.here, request.settings)

    def note(self, message: str) -> None:
        self.emit(Note(message))

    def progress(self, words: str) -> None:
        self.emit(Progress(words))

    def done(self, code: int) -> int:
        self.emit(Done(code))
        return code

    def load(self, place: Path, keeps_unanswered: bool = False) -> Problem:
        is_interactive = "interactor" in self.settings
        return load(place, self.pool.lane.new_folder(), is_interactive, keeps_unanswered)

    def prepared(self, problem: Problem, with_answers: bool = True) -> Problem:
        """With its time limit derived, its large tests made, and the request's settings applied."""
        name, settings = problem.name, self.settings
        chosen = {case for wanted in self.request.cases for case in _cases_named(wanted, problem)}
        if problem.timed and "time_limit" not in settings:
            self.progress(f"{name}  " + tr("timing the package's submissions"))
            problem = problem.timed(self.pool, problem, self.toolchain.python)
        problem = problem.noting(*unused_notes(apply_settings(problem, settings)))
        if chosen:
            problem = problem.only(case for case in problem.cases if case.name in chosen)
        if problem.large:  # no setting may bear on these
            problem = with_large_tests(
                self.pool, problem, lambda words: self.progress(f"{name}  {words}"), with_answers
            )
        problem = problem._replace(site=completed(problem.site))
        if AS_SITE in settings:
            problem = _as_site_compares(problem, settings[AS_SITE])
        problem = apply_settings(problem, settings)
        for note in problem.notes:
            self.note(f"{name}: {note}")
        return problem

    def for_learner(self, problem: Problem, solution: Path) -> Problem:
        is_chosen = self.settings.keys() & {"compare", "tolerance"}
        if not is_chosen and is_compared_as_on_site(problem.folder, solution):
            return as_on_site(problem)
        return problem

    def explain(
        self,
        result: Result,
        toolchain: Toolchain,
        is_whole: bool = False,
        cause: Cause | None = None,
    ) -> list[Clue]:
        """`cause` is one that is known already."""
        from ojsuite.explain.inquiry import inquire

        self.emit(Explaining(result))
        if result.obstacle and result.verdict == Verdict.JE:
            self.emit(Error(JudgeError(*result.obstacle.message.split("\n"))))
            return []
        inquiry = inquire(self.pool, result, toolchain, self.request.may_rerun, is_whole)
        clues: list[Clue] = []
        for clue in [cause] if cause else inquiry:
            clues.append(clue)
            if isinstance(clue, Hindrance):
                self.note(tr("no diagnosis: {obstacle}", obstacle=clue.message))
            elif not isinstance(clue, NoSmallInput):
                self.emit(clue)
        return clues

    def point_the_way(self, result: Result, clues: list[Clue], has_stressed: bool = False) -> None:
        from ojsuite.service.next_step import next_step

        if step := next_step(result, clues, has_stressed):
            self.emit(step)


def work_of(
    request: Request, names: Names, needs: Needs, note: Callable[[str], None]
) -> dict[Path, list[Path]]:
    """Each problem, with the solutions for it; none stands for its own."""
    solutions = [request.here / file for file in request.solutions]
    for file in solutions:
        refuse_other_archive(file)
    if request.problem and names.is_solution(request.problem):
        return names.problems_of([request.here / request.problem, *solutions], needs, note)
    if request.problem:
        return {names.problem(request.problem): solutions}
    if solutions:
        return names.problems_of(solutions, needs, note)
    return {place: [] for place in every_problem(request.here)}


def every_problem(here: Path) -> list[Path]:
    """What a command means if it is given no problem."""
    around, root = problem_around(here), repository_around(here).root
    if root and not around:
        return list(problems_under(root)) or [root]
    places = problems_here(here)
    return [one for place in places for one in (list(problems_under(place)) or [place])]


def advised(result: CaseResult, problem: Problem, was_loosened: bool) -> CaseResult:
    """With what the problem's site would make of a difference in blanks."""
    finding = result.finding
    if finding.blanks and was_loosened:
        hint = tr("{difference}; the site accepts that", difference=finding.blanks)
        finding = finding._replace(hint=hint)
    elif finding.forgiven_by and problem.site.compare.lower() in (finding.forgiven_by, "tokens"):
        hint = tr(
            "to judge as the site does, add --compare site; "
            'for good, write compare = "site" in {file}',
            file=settings_file(),
        )
        remarks = *finding.remarks, tr("the site would accept this output")
        finding = finding._replace(remarks=remarks, hint=hint)
    return result._replace(finding=finding)


def _as_site_compares(problem: Problem, asker: str) -> Problem:
    changed = as_on_site(problem)
    if changed.blank != problem.blank:
        said = deferred("it is compared by {mode}, as on its site, because of {asker}")
    elif not changed.site.compare and problem.blank.verifier == Comparison():
        said = deferred("how its site compares is not known, so {asker} changes nothing")
    else:
        return changed
    return changed.noting(tr(said, mode=changed.site.compare, asker=asker))


def _cases_named(wanted: str, problem: Problem) -> list[str]:
    names = [case.name for case in problem.cases]
    for name in (wanted, f"sample-{wanted}", f"secret/{wanted}", wanted.removesuffix(".in")):
        if name in names:
            return [name]
    if matching := [name for name in names if fnmatchcase(name, wanted)]:
        return matching
    advice = suggestion(wanted, names) or tr(
        "; its cases go from '{first}' to '{last}'", first=names[0], last=names[-1]
    )
    raise JudgeError(
        tr("{name} has no case '{wanted}'{advice}", name=problem.name, wanted=wanted, advice=advice)
    )
