"""The first steps of the pipeline: read a package, and make all that it lacks to be judged."""

from collections.abc import Collection, Sequence
from fnmatch import fnmatchcase
from pathlib import Path

from ojsuite.core.cases import unpaired
from ojsuite.core.messages import JudgeError, deferred, suggestion, tr
from ojsuite.core.model import Comparison
from ojsuite.course.order import is_compared_as_on_site
from ojsuite.importers.layout import suite_of
from ojsuite.locate.plan import Plan
from ojsuite.locate.reading import read_package, read_submissions
from ojsuite.locate.strays import check_strays
from ojsuite.locate.words import fault_of_solution
from ojsuite.problem.large import make_large_tests
from ojsuite.problem.making import as_on_site, make_problem
from ojsuite.problem.model import Problem
from ojsuite.problem.package import Package, Unreadable
from ojsuite.problem.spec import has_hook
from ojsuite.service.events import Error, PlanShown
from ojsuite.service.session import Session


def read(
    session: Session,
    place: Path,
    judged: Collection[Path] = (),
    keeps_unanswered: bool = False,
    loose: Collection[Path] = (),
) -> Package:
    """`judged` are the solutions and the problems that are judged too, and so are no strays."""
    flags, scratch = session.flags, session.pool.lane.new_folder()
    package = read_package(place, scratch, bool(flags.interactor), keeps_unanswered, loose)
    cases = make_problem(package, flags).cases
    package = package.with_notes(*check_strays(package, cases, judged, flags.chooses_comparison))
    return package if flags.time_limit is None else package._replace(time_rule=None)


def prepare(session: Session, package: Package, with_answers: bool = True) -> Package:
    """Return it with the chosen cases, its time limit derived and its large tests made.

    No flag bears on the limit or on the tests, as both are kept in the cache.
    """
    name, pool, request = package.name, session.pool, session.request
    if package.time_rule and session.flags.time_limit is None:
        from ojsuite.service.timing import derive_time_limit

        _choose_cases(package, request.cases)  # A slip in a name is told before the long wait.
        session.progress(f"{name}  " + tr("timing the package's submissions"))
        submissions = read_submissions(package.folder, package.solutions)
        package = derive_time_limit(pool, package, submissions, session.toolchain.python)
    package = _choose_cases(package, request.cases)
    is_generated = package.cases and suite_of(package.folder)
    if package.large or (is_generated and has_hook(package.folder, "large_inputs")):
        package = make_large_tests(
            pool, package, lambda words: session.progress(f"{name}  {words}"), with_answers
        )
    if request.site_asker:
        package = _compare_as_site(package, request.site_asker)
    return package


def make_and_tell(session: Session, package: Package) -> Problem:
    """Return the problem under the request's flags, and tell the user its notes."""
    problem = make_problem(package, session.flags)
    for note in problem.notes:
        session.note(f"{problem.name}: {note}")
    return problem


def loosen_for_learner(
    session: Session, package: Package, strict: Problem, solution: Path
) -> Problem:
    """A course may compare a learner's output as the problem's site does."""
    if session.flags.chooses_comparison or not is_compared_as_on_site(package.folder, solution):
        return strict
    return make_problem(as_on_site(package), session.flags)


def preview(session: Session, plan: Plan, is_in_full: bool) -> PlanShown:
    """Return the plan with its problems, so far as those are known before anything runs."""
    problems: list[Problem | None] = []
    for job in plan.jobs:
        if isinstance(job.package, Unreadable):
            problems.append(None)
        else:
            chosen = _choose_cases(job.package, session.request.cases)
            problems.append(make_problem(chosen, session.flags))
    return PlanShown(plan, problems, is_in_full)


def show_only(session: Session, plan: Plan) -> int:
    """Do all that --dry-run does, and return the exit code."""
    shown = preview(session, plan, is_in_full=True)
    session.emit(shown)
    errors = [job.package.error for job in plan.jobs if isinstance(job.package, Unreadable)]
    for job, problem in zip(plan.jobs, shown.problems, strict=True):
        if problem:
            lone = [case.input for case in problem.cases if case.lacks_answer]
            errors += [unpaired(given, is_input=True) for given in lone]
            errors += filter(None, map(fault_of_solution, job.solutions))
    for error in errors:
        session.emit(Error(error))
    return session.done(2 if errors else 0)


def _compare_as_site(package: Package, asker: str) -> Package:
    changed = as_on_site(package)
    before, after = make_problem(package), make_problem(changed)
    if after.default_case != before.default_case:
        said = deferred("it is compared by {mode}, as on its site, because of {asker}")
    elif not after.site.compare and before.default_case.verifier == Comparison():
        said = deferred("how its site compares is not known, so {asker} changes nothing")
    else:
        return changed
    return changed.with_notes(tr(said, mode=after.site.compare, asker=asker))


def _choose_cases(package: Package, patterns: Sequence[str]) -> Package:
    chosen = {name for pattern in patterns for name in _find_cases(pattern, package)}
    if not chosen:
        return package
    return package.only(case for case in package.cases if case.name in chosen)


def _find_cases(wanted: str, package: Package) -> list[str]:
    names = [case.name for case in package.cases]
    for name in (wanted, f"sample-{wanted}", f"secret/{wanted}", wanted.removesuffix(".in")):
        if name in names:
            return [name]
    if matching := [name for name in names if fnmatchcase(name, wanted)]:
        return matching
    advice = suggestion(wanted, names) or tr(
        "; its cases go from '{first}' to '{last}'", first=names[0], last=names[-1]
    )
    raise JudgeError(
        tr("{name} has no case '{wanted}'{advice}", name=package.name, wanted=wanted, advice=advice)
    )
