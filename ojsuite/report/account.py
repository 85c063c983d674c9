"""Gather each result with its clues, for the reports that are written at the end."""

from collections.abc import Callable, Sequence

from ojsuite.explain.model import Cause, Hint, SmallInput, WorthALook
from ojsuite.judging.result import Result
from ojsuite.problem.advice import spell_hint
from ojsuite.service.events import Done, Event, Explaining, Judged, NextStep, Waiting


class Account:
    def __init__(self, result: Result) -> None:
        self.result, self.hint = result, result.obstacle.hint if result.obstacle else ""
        self.causes: list[Cause] = []
        self.worth_a_look: Sequence[Cause] = ()
        self.small_input: SmallInput | None = None
        self.next_step: NextStep | None = None

    @property
    def diagnosis(self) -> Cause | None:
        return next((cause for cause in self.causes if cause.line), None)


class Accountant:
    def __init__(self, report: Callable[[list[Account]], None]) -> None:
        self.report = report
        self.accounts: list[Account] = []

    def __call__(self, event: Event) -> None:
        match event:
            case Judged(result):
                self.accounts.append(Account(result))
            case Explaining(result):
                self.open = next(one for one in self.accounts if one.result is result)
            case Cause():
                self.open.causes.append(event)
            case WorthALook(places):
                self.open.worth_a_look = places
            case SmallInput():
                self.open.small_input = event
            case Hint():
                self.open.hint = spell_hint(*event)
            case NextStep():
                self.open.next_step = event
            case Done():
                self.report(self.accounts)
            case Waiting():
                self.accounts = []
