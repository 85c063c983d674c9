"""A recorded run, as the reports and the page are given it."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from ojsuite.trace.values import Update

MOST_STEPS = 100_000
RENAMED = "ojsuite_c_"  # In the log, this stands before a name of C that C++ keeps for itself.


class Variable(NamedTuple):
    name: str
    call: int  # It is the call that it belongs to, by its index; a global has -1.
    updates: list[Update]  # The first is its declaration.


class Sighting(NamedTuple):
    """A value that a step read or changed."""

    name: str  # It is as the program would write it, such as f[3][4].
    text: str
    written_at: int = -1  # This step wrote it, if any is known to have.
    is_global: bool = False
    owner: str = ""  # If a pointer or a reference reached it, this is the name in its own variable.
    owners_function: str = ""  # That variable is this function's, if it is another's local.
    is_late: bool = False  # An earlier step changed it, but that was seen only now.


class Call(NamedTuple):
    function: str
    caller: int  # The outermost has -1.
    depth: int
    first_step: int  # What this step changes are the arguments.
    is_resumed: bool = False  # It is a generator that goes on from where it stopped.


class Step:
    """A statement or a condition. One that calls a function goes on in a later step."""

    __slots__ = ("line", "code", "call", "read", "changed", "tests", "result", "taken", "printed")

    def __init__(self, line: int, code: str, call: int, taken: int, printed: int) -> None:
        self.line, self.call = line, call
        self.code = code  # It is given only if the statement is not the first on its line.
        self.read: tuple[Sighting, ...] = ()
        self.changed: tuple[Sighting, ...] = ()
        self.tests: tuple[bool | None, ...] = ()  # Its conditions' outcomes; None ends a `for`.
        self.result: str | None = None
        self.taken, self.printed = taken, printed  # They count all bytes up to its end.


class Recording(NamedTuple):
    steps: list[Step]
    calls: Sequence[Call]
    variables: Sequence[Variable]
    ends: dict[int, int]  # A variable, by its index, is out of scope from this step on.
    is_whole: bool
    at_end_of_input: set[int]  # These steps are known to have met the end of the input.
    file: Path = Path()
    source: Sequence[str] = ()  # These are its lines.
    input: bytes = b""
    output: bytes = b""
    crash: str = ""  # It says how the run broke off at its last step.
    wrong_step: int | None = None  # This step printed the first wrong character.
    difference: str = ""  # It says what was expected there.

    def text_taken(self, number: int) -> bytes:
        before = self.steps[number - 1].taken if number else 0
        return self.input[before : self.steps[number].taken]

    def text_printed(self, number: int) -> bytes:
        before = self.steps[number - 1].printed if number else 0
        return self.output[before : self.steps[number].printed]
