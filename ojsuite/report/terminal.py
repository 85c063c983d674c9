"""The listeners for people. Each command's own is built on these."""

import sys
import time

from ojsuite.core.messages import deferred, tr
from ojsuite.core.model import CaseResult, Verdict
from ojsuite.explain.model import Cause, Hint, SmallInput, WorthALook
from ojsuite.problem.advice import spell_hint
from ojsuite.report import failure
from ojsuite.report.compiler import warning_lines
from ojsuite.report.console import Console
from ojsuite.report.layout import VERBATIM, Line, Span
from ojsuite.report.quoting import labelled
from ojsuite.report.shell import Shell
from ojsuite.service.events import (
    Done,
    Entry,
    Error,
    Event,
    Explained,
    Explaining,
    NextStep,
    Note,
    PlanShown,
    Progress,
    Said,
    Solved,
    Started,
    Traced,
    Waiting,
)

SOLVED = deferred("you have solved {slug}; `list` shows what comes next")


class Notes:
    """Only notes, errors and progress, for when the report itself is meant for a script."""

    def __init__(self, console: Console) -> None:
        self.console = console
        self.title, self.done, self.total = "", 0, 0
        self.first_failure = ""

    def __call__(self, event: Event) -> None:
        match event:
            case Note(message):
                self.console.note(message)
            case Solved(slug):
                self.console.note(tr(SOLVED, slug=slug))
            case PlanShown(plan, _, is_in_full):
                from ojsuite.report.plan import plan_lines

                self.console.print_lines(plan_lines(event, self.console.width))
                for note in plan.notes:
                    self.console.note(note)
                if not is_in_full:
                    self.console.print()
            case Said(message):
                self.console.print(message)
            case Error(error):
                self.console.clear_progress()
                Console(sys.stderr).error(error)
            case Progress(words):
                self.console.progress(f"    {words}")
            case Started(entry, cases):
                self.title, self.done, self.total = self.title_of(entry), 0, len(cases)
                self.first_failure = ""
                self.console.progress(f"    {self.title}  " + tr("building"))
            case CaseResult():
                self._count(event)
            case Waiting():
                now = time.strftime("%H:%M:%S")
                waiting = tr("{time} watching for a save; Ctrl-C stops", time=now)
                Console(sys.stderr).print_lines([[Span(waiting, "dim")], []])
            case Done():
                self.console.clear_progress()

    def _count(self, result: CaseResult) -> None:
        self.done += 1
        if not self.first_failure and result.verdict != Verdict.AC:
            case = tr("case {name}: ", name=result.case.name)
            self.first_failure = f"  {result.verdict} {case}{result.finding.message}"
        count = f"    {self.title}  {self.done:3}/{self.total}"
        self.console.progress(count + self.first_failure)

    def title_of(self, entry: Entry) -> str:
        return entry.problem.name


class Clues(Notes):
    """Also the causes of a failure, as they are found."""

    def __init__(self, console: Console, shell: Shell) -> None:
        super().__init__(console)
        self.shell = shell

    def __call__(self, event: Event) -> None:
        console = self.console
        match event:
            case Explaining(result):
                self._while_looking(warning_lines(result))
            case Cause():
                self._while_looking(failure.cause_lines(event, console.width))
            case WorthALook(places):
                self._while_looking(failure.worth_a_look_lines(places, console.width))
            case SmallInput():
                self._while_looking(failure.small_input_lines(event, console.width))
            case Hint():
                console.print_lines(labelled(tr("hint: "), spell_hint(*event), console.width))
            case Explained(rerun) if rerun:
                console.print(
                    Span("  " + tr("rerun: "), "dim"), Span(self.shell.run(rerun), VERBATIM)
                )
            case NextStep():
                console.print_lines(labelled(tr("next: "), event.message, console.width))
                for command in (
                    event.trace and self.shell.run(event.trace),
                    self.shell.step(event),
                ):
                    if command:
                        console.print("    ", Span(command, VERBATIM))
            case Traced(recording, case):
                from ojsuite.report.step_table import draw_table

                console.print_lines(
                    draw_table(recording, case, console.width if console.live else None)
                )
            case _:
                super().__call__(event)

    def _while_looking(self, lines: list[Line]) -> None:
        self.console.print_lines(lines)
        self.console.progress("    " + tr("looking for the cause; Ctrl-C stops"))
