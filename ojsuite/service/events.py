"""What the service says, as it happens. A listener passes over the events that it has no use for.

For each solution come `Started`, a `CaseResult` for each case, and `Judged`. Then, for a failure,
`Explaining`, the clues, `Explained`, and on a course's problem `NextStep`. `Traced` follows if
it is asked for. `Done` is last, and the files of the cases last till then.
"""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ojsuite.core.model import CaseResult
from ojsuite.explain.model import Cause, Hint, SmallInput, WorthALook
from ojsuite.judging.result import Remark, Result
from ojsuite.locate.plan import Plan
from ojsuite.problem.labels import Submission
from ojsuite.problem.model import Problem, ProblemId
from ojsuite.service.request import Request
from ojsuite.tools.model import Fault, Person, Trial

if TYPE_CHECKING:  # A plain run never loads the recorder.
    from ojsuite.trace.model import Recording


class Note(NamedTuple):
    message: str


class Said(NamedTuple):
    """A line of the report itself."""

    message: str


class Progress(NamedTuple):
    words: str  # what the wait is for


class Error(NamedTuple):
    error: Exception
    is_final: bool = False  # it takes the place of `Done`


class Entry(NamedTuple):
    problem: ProblemId
    solution: Path
    is_own: bool = False  # the problem's, and not named by the user


class Planned(NamedTuple):
    entries: Sequence[Entry]
    is_whole_suite: bool = False  # the bundled one, which a newcomer may not have meant


class PlanShown(NamedTuple):
    plan: Plan
    problems: Sequence[Problem | None]  # There is one for each job, unless it cannot be read.
    is_in_full: bool  # with the name of each test and of each person's files


class Started(NamedTuple):
    entry: Entry
    cases: Sequence[str] = ()
    subtasks: Mapping[str, list[str]] = {}  # The names of the cases in each, if there are several.


class Judged(NamedTuple):
    result: Result


class Totalled(NamedTuple):
    """Several problems have all been judged."""

    results: Sequence[Result]
    seconds: float


class Ranked(NamedTuple):
    people: Sequence[Person]  # the best first
    unmarked: Sequence[str]  # the names of the others, if the marking was stopped


class Explaining(NamedTuple):
    result: Result
    has_source: bool = True


class Explained(NamedTuple):
    rerun: Request | None  # shows the failure again


class NextStep(NamedTuple):
    kind: str  # "mend", "stress", "statement", or a part that `show` takes
    message: str
    problem: str
    solution: Path
    trace: Request | None = None  # It steps through a small input, which is to be done first.


class Traced(NamedTuple):
    recording: "Recording"
    case: str  # It is empty for the small input that was found.


class Solved(NamedTuple):
    """A problem of a suite has been solved for the first time."""

    slug: str


class Submittable(NamedTuple):
    text: bytes


class Waiting(NamedTuple):
    """For a save. What comes next replaces all that came before."""


class Rounds(NamedTuple):
    done: int
    total: int
    seconds: float


class StressPassed(NamedTuple):
    seeds: range
    rounds: Rounds
    inputs: int  # that were different
    largest_bytes: int
    warnings: list[str]
    large_tests: Request | None


class StressFailed(NamedTuple):
    heading: str
    failure: CaseResult
    saved: Path  # with .in and .out
    repeats: bool


class Verifying(NamedTuple):
    id: ProblemId
    problem: Problem | None = None  # There is none if it cannot be read.
    submissions: Sequence[Submission] = ()


class Faulted(NamedTuple):
    """What `verify` has against the last problem, or against its suite."""

    faults: list[Fault]


class Received(NamedTuple):
    name: str
    solution: Path
    is_new: bool
    is_interactive: bool
    warnings: list[str]


class Done(NamedTuple):
    exit: int


Event = (
    Note | Said | Progress | Error | Planned | PlanShown | Started | CaseResult | Judged | Totalled
    | Explaining | Cause | WorthALook | SmallInput | Hint | Explained | Remark | Submittable
    | Waiting | Rounds
    | StressPassed | StressFailed | Verifying | Trial | Faulted | Received | NextStep | Ranked
    | Traced | Solved | Done
)  # fmt: skip
Emit = Callable[[Event], None]
