"""What the search for a cause finds, and what it may spend."""

from collections.abc import Sequence
from enum import IntEnum
from pathlib import Path
from typing import NamedTuple

from ojsuite.core.model import Advice, CaseResult
from ojsuite.core.saved import read_bytes
from ojsuite.core.text import decode

KNOWN_MISTAKE = "known-mistake"
# A small edit may not fix a cause of these kinds.
OF_THE_METHOD = {"slow", "recursion", KNOWN_MISTAKE, "one-test"}


class Cost(IntEnum):
    """What a finder needs. A command allows one of these, and with it all those before."""

    FREE = 0  # It reads what the judging left. Only this is allowed under --no-debug.
    ONE_BUILD = 1  # It makes one build at most, and a few short runs. A class allows this.
    RERUNS = 2  # It may take seconds. One case or one input allows this.
    ALL_CASES = 3  # It also needs the solution to have been judged on all the problem's cases.


class Cause(NamedTuple):
    """Why a solution failed, and where in the user's source if that is known."""

    message: str
    case: str = ""
    file: Path | None = None
    line: int = 0
    gist: str = ""  # A few words, the same for every program with this fault; not yet translated.
    kind: str = ""  # It comes from the finder's row in the table.

    def read_line(self) -> str:
        try:
            return decode(read_bytes(self.file).splitlines()[self.line - 1]) if self.file else ""
        except (OSError, IndexError):  # The file has been edited since.
            return ""


class WorthALook(NamedTuple):
    """Lines that right programs seldom have, though they may not be why this one fails."""

    places: Sequence[Cause]


class SmallInput(NamedTuple):
    """A legal input that the solution fails, and that fits a screen."""

    failure: CaseResult
    input: str
    expected: str
    actual: str
    passing_input: str = ""  # It is close to the input, and the solution gets it right.
    is_shown_already: bool = False  # The input is that of the case that the report shows.


class NoSmallInput(NamedTuple):
    """The search for one was made, and so many random inputs all passed."""

    tried: int


class Hint(NamedTuple):
    """What to try, where that is about no one case."""

    message: str
    advice: tuple[Advice, ...] = ()


class Hindrance(NamedTuple):
    """Why one search could not be made here."""

    message: str


Clue = Cause | WorthALook | SmallInput | NoSmallInput | Hint | Hindrance
