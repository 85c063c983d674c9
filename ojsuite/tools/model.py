"""What the tools find."""

from collections.abc import Sequence
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

from ojsuite.core.messages import tr, translated
from ojsuite.explain.model import KNOWN_MISTAKE, Cause
from ojsuite.judging.result import Result
from ojsuite.problem.labels import Submission


class Fault(NamedTuple):
    """What `verify` finds wrong with a file."""

    file: Path
    words: str  # they follow the file's name


class Trial(NamedTuple):
    """A labelled solution, as `verify` found it."""

    submission: Submission
    result: Result
    breach: str = ""  # how it fails its label
    skipped: str = ""  # why it could not be tried
    rounds: int = 0  # random inputs that it was tried on


class MarkedEntry(NamedTuple):
    """What one pupil handed in for one problem, marked."""

    result: Result
    causes: Sequence[Cause] = ()
    fault: str = ""  # in a few words, why it lacks points
    was_disk_low: bool = False  # while it was marked
    lack: str = ""  # It says why there was no source to judge.

    @property
    def points(self) -> Fraction:
        return self.result.score.points if self.result.score else Fraction(0)

    @property
    def reason(self) -> str:
        """It is the fault, and the known mistake if that is all that was found."""
        if self.causes and self.causes[0].kind == KNOWN_MISTAKE and self.causes[0].gist:
            mistake = translated(self.causes[0].gist)
            return tr("{fault}: {mistake}", fault=self.fault, mistake=mistake)
        return self.fault


class Person(NamedTuple):
    name: str
    entries: Sequence[MarkedEntry]
    rank: int = 0

    @property
    def points(self) -> Fraction:
        return sum((entry.points for entry in self.entries), Fraction(0))
