"""Find why a solution failed, with one module for each kind of cause. When unsure, say nothing."""

from collections.abc import Callable, Iterator

from ojsuite.model import Cause, JudgeError, Verdict
from ojsuite.process.lane import Lane
from ojsuite.process.pool import Pool
from ojsuite.tools.diagnose import crash, slow, unset
from ojsuite.tools.diagnose.comparator import loose_comparison
from ojsuite.tools.diagnose.counterexample import small_input
from ojsuite.tools.diagnose.crash import by_own_trace
from ojsuite.tools.diagnose.encoding import wrong_encoding
from ojsuite.tools.diagnose.memory import large_arrays
from ojsuite.tools.diagnose.suspect import Suspect
from ojsuite.tools.diagnose.twin import known_mistake
from ojsuite.tools.diagnose.wrong_file import unread_input, wrong_file

__all__ = ["Suspect", "causes_by_rerun", "causes_without_rerun", "known_mistake", "small_input"]

Finder = Callable[[Lane, Suspect], Cause | None]
SIDE_BY_SIDE: tuple[Finder, ...] = (
    crash.by_checked_build,
    loose_comparison,
    unset.unset_variable,
    slow.slowest_line,
    large_arrays,
)


def causes_without_rerun(suspect: Suspect) -> Iterator[Cause]:
    yield from filter(None, [unread_input(suspect), wrong_encoding(suspect), by_own_trace(suspect)])


def causes_by_rerun(pool: Pool, suspect: Suspect, note: Callable[[str], None]) -> Iterator[Cause]:
    """`note` is told of each search that cannot be made here."""
    is_spacing = suspect.failure.verdict == Verdict.PE
    if not is_spacing and (cause := wrong_file(pool.lane, suspect)):  # all else follows from it
        yield cause
        return
    yield from filter(None, [unread_input(suspect), wrong_encoding(suspect)])
    if is_spacing:
        return
    if cause := by_own_trace(suspect):
        yield cause
        return

    def attempt(lane: Lane, finder: Finder) -> tuple[Finder, Cause | str | None]:
        try:
            return finder, finder(lane, suspect)
        except JudgeError as error:
            return finder, str(error.args[0])

    outcomes = dict(pool.each(attempt, SIDE_BY_SIDE))
    in_order = [outcomes[finder] for finder in SIDE_BY_SIDE]
    for obstacle in dict.fromkeys(one for one in in_order if isinstance(one, str)):
        note(obstacle)
    found = {cause.kind: cause for cause in in_order if isinstance(cause, Cause)}
    if "comparator" in found:  # a sort that runs off its array is only the symptom
        found = {"comparator": found["comparator"]}
    if "crash" in found:  # a recursion may use up the memory while the arrays lie untouched
        found.pop("memory", None)
    if "crash" in found and "unset" in found and found["crash"].case == suspect.case.name:
        # An unset value may overflow, and an overrun may read one. Zeros show which came first.
        del found["unset" if crash.by_checked_build(pool.lane, suspect, unset.ZEROS) else "crash"]
    yield from found.values()
    if found.keys() <= {"slow", "endless"} and (cause := slow.reach(suspect.result)):
        yield cause
