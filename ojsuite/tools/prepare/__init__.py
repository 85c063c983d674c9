"""Make a loaded problem ready to judge: derive its time limit, apply flags, make its tests."""

from collections.abc import Callable, Sequence
from pathlib import Path

from ojsuite.formats.course import read_course
from ojsuite.formats.folder import is_a_suites_own
from ojsuite.formats.settings import AS_SITE, Settings, apply_settings
from ojsuite.formats.sites import as_on_site, completed
from ojsuite.formats.suite import suite_of
from ojsuite.model import Comparison, JudgeError, Problem
from ojsuite.process.pool import Pool
from ojsuite.text import suggestion, tr
from ojsuite.tools.prepare.large import with_large_tests
from ojsuite.tools.prepare.timing import with_time_limit
from ojsuite.tools.prepare.unused import unused_notes


def prepared(
    pool: Pool,
    problem: Problem,
    flags: Settings,
    python: str,
    progress: Callable[[str], None],
    only: Sequence[str] = (),
) -> Problem:
    chosen = {_case_named(wanted, problem) for wanted in only}
    if problem.time_rule and "time_limit" not in flags:
        progress(tr("timing the package's submissions"))
        problem = with_time_limit(pool, problem, problem.time_rule, python)
    unused = unused_notes(apply_settings(problem, flags))
    problem = problem._replace(notes=(*problem.notes, *unused))
    if chosen:
        cases = tuple(case for case in problem.cases if case.name in chosen)
        problem = problem._replace(cases=cases, scoring=None)
    if any(case.hashes for case in problem.cases):
        problem = with_large_tests(pool, problem, progress)  # no flag may bear on these
    problem = problem._replace(site=completed(problem.site))
    if AS_SITE in flags:
        problem = _as_site_compares(problem, flags[AS_SITE])
    return apply_settings(problem, flags)


def for_learner(problem: Problem, solution: Path, flags: Settings) -> Problem:
    """A course may compare a learner's output as the site does, unless a flag says how."""
    suite = suite_of(problem.folder)
    if not suite or flags.keys() & {"compare", "tolerance"} or is_a_suites_own(solution):
        return problem
    try:
        if problem.name not in read_course(suite).as_on_site:
            return problem
    except JudgeError:  # `list` says what is wrong; the problem's own rule still holds
        return problem
    lenient = as_on_site(problem)
    return lenient._replace(tells_of_blanks=lenient.verifier != problem.verifier)


def _as_site_compares(problem: Problem, asker: str) -> Problem:
    changed = as_on_site(problem)
    if changed.verifier != problem.verifier:
        note = tr(
            "it is compared by {mode}, as on its site, because of {asker}",
            mode=changed.site.compare,
            asker=asker,
        )
    elif not changed.site.compare and problem.verifier == Comparison():
        note = tr("how its site compares is not known, so {asker} changes nothing", asker=asker)
    else:
        return changed
    return changed._replace(notes=(*changed.notes, note))


def _case_named(wanted: str, problem: Problem) -> str:
    names = [case.name for case in problem.cases]
    for name in (wanted, f"sample-{wanted}", f"secret/{wanted}", wanted.removesuffix(".in")):
        if name in names:
            return name
    advice = suggestion(wanted, names) or tr(
        "; its cases go from '{first}' to '{last}'", first=names[0], last=names[-1]
    )
    raise JudgeError(
        tr("{name} has no case '{wanted}'{advice}", name=problem.name, wanted=wanted, advice=advice)
    )
