"""A problem as it was read from its folder, in whatever format."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from ojsuite.core.model import Case
from ojsuite.core.process.launch import NO_INPUT
from ojsuite.problem.groups import Group
from ojsuite.problem.model import ProblemId
from ojsuite.problem.settings import NO_SETTINGS, Settings
from ojsuite.problem.sites import Site
from ojsuite.runtime.checking.checker import Checker
from ojsuite.runtime.programs.source import Source


class TimeRule(NamedTuple):
    """How a time limit is derived from the time of the package's slowest submission."""

    factor: float
    step: float  # The limit is rounded up to a multiple of this many seconds.


class Package(NamedTuple):
    """Its cases have the rules of its format. Nothing is judged on it: see `make_problem`."""

    name: str
    folder: Path
    cases: tuple[Case, ...] = ()  # There may be none, if only its settings were asked for.
    default_case: Case = Case("", NO_INPUT, NO_INPUT)  # A new case gets the rules of this one.
    settings: Settings = NO_SETTINGS  # These are from its problem.toml, and not yet applied.
    scoring: Group | None = None
    # If the format leaves open how a subtask adds up, this has each rule, the assumed one first.
    scorings: Mapping[str, Group] = {}
    time_factors: Mapping[str, float] = {}  # Their keys are languages.
    memory_factors: Mapping[str, float] = {}
    time_rule: TimeRule | None = None  # It has one for as long as its time limit is unknown.
    large: Mapping[str, tuple[str, str]] = {}  # The hashes of the tests that are made on first use.
    hinter: Checker | None = None
    include: Source | None = None  # What the package says of all solutions.
    solutions: tuple[Path, ...] = ()  # These are its own, and the first writes the answers.
    validators: Mapping[str, tuple[Checker, ...]] = {}  # They check each case's input.
    title: str = ""
    site: Site = Site()
    other_files: tuple[Path, ...] = ()  # They lie in its folder, but are not tests or settings.
    notes: tuple[str, ...] = ()  # The user should know these before trusting the verdict.

    @property
    def id(self) -> ProblemId:
        return ProblemId(self.name, self.folder)

    def new_case(self, name: str, given: Path, answer: Path) -> Case:
        return self.default_case._replace(name=name, input=given, answer=answer)

    def with_rules(self, **fields: Any) -> "Package":  # noqa: ANN401
        """Return it with these fields set in every case."""
        cases = tuple(case._replace(**fields) for case in self.cases)
        return self._replace(cases=cases, default_case=self.default_case._replace(**fields))

    def with_settings(self, settings: Settings) -> "Package":
        """Return it as if its problem.toml said this too."""
        time_rule = self.time_rule if settings.time_limit is None else None
        return self._replace(settings=self.settings.overridden_by(settings), time_rule=time_rule)

    def with_notes(self, *notes: str) -> "Package":
        return self._replace(notes=(*self.notes, *notes))

    def only(self, cases: Iterable[Case]) -> "Package":
        """Return it with just these cases, which then earn no score."""
        return self._replace(cases=tuple(cases), scoring=None)


class Unreadable(NamedTuple):
    """A folder that should hold a problem, and why it cannot be read."""

    id: ProblemId
    error: Exception
