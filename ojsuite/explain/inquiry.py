"""Ask each finder that applies to a failure, in the order of their table."""

from collections.abc import Callable, Iterator

from ojsuite.core.messages import JudgeError
from ojsuite.core.model import CaseResult
from ojsuite.core.process.lane import Lane
from ojsuite.core.process.pool import Pool
from ojsuite.explain.finders import ALL_ELSE, FINDERS, GISTS, Finder
from ojsuite.explain.model import Cause, Clue, Cost, Hindrance
from ojsuite.explain.suspect import Suspect
from ojsuite.judging.result import Grading
from ojsuite.runtime.programs.source import CompileError


def inquire(
    pool: Pool, grading: Grading, budget: Cost, failure: CaseResult | None = None
) -> Iterator[Clue]:
    """Yield the clues to this failure, or else the leading one. None changes the verdict."""
    result = grading.result
    failure = failure or result.leading_failure
    if result.obstacle:
        failure = CaseResult(grading.problem.default_case, result.obstacle)
    if not failure:
        return
    suspect = Suspect(grading, failure)
    finders = [one for one in FINDERS if failure.verdict in one.verdicts and one.cost <= budget]
    first_costly = next((one for one in finders if one.cost >= Cost.RERUNS), None)
    found: set[str] = set()
    ruled_out: set[str] = set()
    hindrances: set[Hindrance] = set()

    def is_wanted(finder: Finder) -> bool:
        is_ruled_out = ALL_ELSE in ruled_out or finder.kind in ruled_out
        return not is_ruled_out and (not finder.follows or finder.follows in found)

    def run_ahead(lane: Lane) -> None:
        """The last rows go first, since they are the least likely to be ruled out."""
        for finder in reversed(finders):
            if finder.runs_ahead and is_wanted(finder):
                _ask(pool.only(lane), finder, suspect)

    for finder in finders:
        if finder is first_costly:
            pool.beside(run_ahead)
        clue = _ask(pool, finder, suspect) if is_wanted(finder) else None
        if isinstance(clue, Hindrance):
            if clue not in hindrances:
                hindrances.add(clue)
                yield clue
        elif clue:
            found.add(finder.kind)
            ruled_out.update(finder.rules_out)
            yield clue


def start_building(pool: Pool, grading: Grading, failure: CaseResult) -> None:
    """While the other cases are judged, build what the search for this failure's cause needs."""
    suspect = Suspect(grading, failure)

    def start(build: Callable[[Lane, Suspect], object]) -> None:
        pool.beside(lambda lane: build(lane, suspect))

    for finder in FINDERS:
        if suspect.is_c_or_cpp and finder.early_build and failure.verdict in finder.verdicts:
            start(finder.early_build)


def _ask(pool: Pool, finder: Finder, suspect: Suspect) -> Clue | None:
    """Each finder runs only once. If two lanes ask, the second waits for the first's answer."""

    def find() -> Clue | None:
        try:
            clue = finder.find(pool, suspect)
        except (JudgeError, CompileError, OSError) as error:
            return Hindrance(str(error).partition("\n")[0])
        if isinstance(clue, Cause):
            return clue._replace(kind=finder.kind, gist=clue.gist or GISTS.get(finder.kind, ""))
        return clue

    return pool.shared.once((finder.find, suspect), find)
