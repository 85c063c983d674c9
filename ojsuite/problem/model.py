"""A problem as it will be judged."""

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from ojsuite.core.messages import JudgeError, suggestion
from ojsuite.core.model import Case
from ojsuite.core.process.launch import Limits
from ojsuite.problem.groups import Group
from ojsuite.problem.sites import Site
from ojsuite.runtime.checking.checker import Checker, is_interactor
from ojsuite.runtime.programs.languages import languages
from ojsuite.runtime.programs.recipe import known_language
from ojsuite.runtime.programs.source import Source


class ProblemId(NamedTuple):
    """All that a report needs to say which problem it is about."""

    name: str
    folder: Path


class Problem(NamedTuple):
    """Only `make_problem` makes one, and only the methods here derive one from another."""

    name: str
    folder: Path
    cases: tuple[Case, ...]  # Each has its own limits, files and verifier.
    default_case: Case  # A new case gets the rules of this one.
    scoring: Group | None
    # If nobody has said how a subtask adds up, this has each rule, the assumed one first.
    open_scorings: Mapping[str, Group]
    time_factors: Mapping[str, float]  # Their keys are languages; `for_language_of` applies them.
    memory_factors: Mapping[str, float]
    large: Mapping[str, tuple[str, str]]  # The hashes of the tests that are made on first use.
    hinter: Checker | None
    modulus: int  # It is 0 unless the answers are remainders.
    include: Source | None  # What the package says of all solutions.
    solutions: tuple[Path, ...]  # These are its own, and the first writes the answers.
    site: Site
    notes: tuple[str, ...]  # The user should know these before trusting the verdict.

    @property
    def id(self) -> ProblemId:
        return ProblemId(self.name, self.folder)

    @property
    def limits(self) -> Limits:
        return self.default_case.limits

    @property
    def is_interactive(self) -> bool:
        return is_interactor(self.default_case.verifier)

    @property
    def subtasks(self) -> dict[str, list[str]]:
        """The names of the cases in each subtask, if there are several subtasks."""
        groups = self.scoring.flat() if self.scoring else []
        filled = {group.name: group.case_names for group in groups if group.case_names}
        return filled if len(filled) > 1 else {}

    def new_case(self, name: str, given: Path, answer: Path) -> Case:
        return self.default_case._replace(name=name, input=given, answer=answer)

    def source_of(self, solution: Path) -> Source:
        """Return a user's solution, with the code that the problem adds to it."""
        return self.include._replace(path=solution) if self.include else Source(solution)

    def time_factor_for(self, source: Source) -> float:
        known = [language.key.lower() for language in languages()] if self.time_factors else []
        for key in map(str.lower, self.time_factors):
            if key not in known:
                advice = suggestion(key, known) or f"; the languages are {', '.join(known)}"
                raise JudgeError(f"{self.name}: [time_factor]: unknown language '{key}'{advice}")
        return _find_factor(self.time_factors, source)

    def for_language_of(self, source: Source) -> "Problem":
        """Return it with the limits that this source gets, and no factor left to apply."""
        time, memory = self.time_factor_for(source), _find_factor(self.memory_factors, source)
        if time == memory == 1:
            return self

        def stretch(case: Case) -> Case:
            seconds, megabytes = case.limits.seconds * time, case.limits.memory_mb * memory
            return case._replace(limits=case.limits._replace(seconds=seconds, memory_mb=megabytes))

        return self.with_each_case(stretch)._replace(time_factors={}, memory_factors={})

    def with_each_case(self, change: Callable[[Case], Case]) -> "Problem":
        cases = tuple(map(change, self.cases))
        return self._replace(cases=cases, default_case=change(self.default_case))

    def only(self, cases: Iterable[Case]) -> "Problem":
        """Return it with just these cases, which then earn no score."""
        return self._replace(cases=tuple(cases), scoring=None)

    def trusting_large_answers(self) -> "Problem":
        """Their hashes show that they are the answers which `verify` has put to the check hook."""

        def trust(case: Case) -> Case:
            hook = case.verifier
            if case.name in self.large and isinstance(hook, Checker) and hook.protocol == "check":
                return case._replace(verifier=hook._replace(trusts_answer=True))
            return case

        return self.with_each_case(trust) if self.large else self

    def without_hints(self) -> "Problem":
        """A hint takes time, which is wasted on a run that nobody will read."""
        return self._replace(hinter=None)


def _find_factor(factors: Mapping[str, float], source: Source) -> float:
    language = known_language(source) if factors else None
    lowered = {key.lower(): factor for key, factor in factors.items()}
    return lowered.get(language.key.lower(), 1) if language else 1
