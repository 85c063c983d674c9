"""The events of a run, as they come: the cases, the verdict, the causes and the next step."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from nicegui import ui

from ojsuite.core.messages import deferred, short_path, tr
from ojsuite.core.model import Verdict
from ojsuite.course.progress import standings
from ojsuite.course.workspace import Exercise, Workspace
from ojsuite.explain.model import Cause, Hint, SmallInput, WorthALook
from ojsuite.judging.result import Remark, Result
from ojsuite.report.compiler import choose_warnings, place_first_error, quote_obstacle
from ojsuite.report.failure import mark_as_doubt
from ojsuite.report.verdicts import points_of
from ojsuite.service.events import (
    Done,
    Event,
    Explaining,
    Judged,
    NextStep,
    Progress,
    Said,
    Started,
    Submittable,
)
from ojsuite.service.remote import QuotedCase
from ojsuite.web.advice_view import Follow, show_advice
from ojsuite.web.course_screen import show_way_on
from ojsuite.web.drafts import decode_source
from ojsuite.web.editor import Editor
from ojsuite.web.failure_view import (
    Stepping,
    StepThrough,
    show_case,
    show_small_input,
    stepping_for,
)
from ojsuite.web.frame import button, errors_shown, notice, safe, verbatim
from ojsuite.web.hand_over import hand_over
from ojsuite.web.markup import link_addresses
from ojsuite.web.pane import Pane

HELP = {
    "hint": deferred("Hint"),
    "lesson": deferred("Lesson"),
    "mistakes": deferred("Usual mistakes"),
    "editorial": deferred("Editorial"),
    "solution": deferred("Solution"),
}
MEANINGS = {
    "AC": deferred("Accepted"),
    "WA": deferred("Wrong answer"),
    "PE": deferred("Wrong spacing"),
    "TLE": deferred("Too slow"),
    "MLE": deferred("Too much memory"),
    "OLE": deferred("Too much output"),
    "RE": deferred("It crashed"),
    "CE": deferred("It does not compile"),
    "JE": deferred("It cannot be judged"),
}
MOST_CHIPS, MOMENT_SECONDS = 500, 0.05


class ResultPane(Pane):
    # Whoever makes the requests sets these three.
    judge: Callable[[], None]
    follow: Follow
    step_through: StepThrough

    def __init__(
        self,
        workspace: Workspace,
        exercise: Exercise,
        editor: Editor,
        open_part: Callable[[str], None],
    ) -> None:
        self.workspace, self.exercise, self.editor = workspace, exercise, editor
        self.open = open_part
        with ui.element().classes("result") as self.root:
            said = deferred("Run tries the samples, and Judge tries every case.")
            if exercise.is_in_paper:
                said = deferred("Run tries the samples. The other tests are run when you hand in.")
            ui.label(tr(said)).classes("label")

    @contextmanager
    def cleared(self, is_whole: bool, is_loosened: bool) -> Iterator[None]:
        """What the block adds stands under the headline."""
        self.is_whole, self.is_loosened = is_whole, is_loosened
        self.cases = dict[str, QuotedCase]()
        self.chips = defaultdict[str, list[ui.button]](list)
        with self.root.clear():
            self.open("result")
            self.headline = ui.label().classes("headline").props("role=status")
            self.waiting = ui.label().classes("label waiting")
            notes, self.groups, self.causes, self.small, self.case = (
                ui.element().classes("stack") for _ in range(5)
            )
        with self.listening(notes):
            if is_loosened:
                said = tr("This run is not by the problem's own rules, so it does not count.")
                notice(said, "cause")
            yield

    def hear(self, event: Event | QuotedCase) -> None:
        match event:
            case Said(message):
                ui.html(link_addresses(safe(message))).classes("notice")
            case Progress(words):
                self.status(words)
            case Started():
                self._add_chips(event)
            case QuotedCase():
                self._fill_chip(event)
            case Judged(result):
                self._show_verdict(result)
            case Explaining():
                self.status(tr("looking for the cause"))
            case Cause():
                self._show_cause(event)
            case WorthALook(places):
                for place in places:
                    self._show_cause(mark_as_doubt(place))
            case SmallInput():
                self.smallest = Stepping(input=event.input)
                with self.small:
                    show_small_input(self.exercise, event, self.step_through)
            case Hint(message, advice):
                with self.causes:
                    show_advice(message, advice, self.follow)
            case NextStep():
                self._show_next_step(event)
            case Remark(message, is_fatal, place):
                notice(
                    f"{place}: {message}" if place else message, "error" if is_fatal else "cause"
                )
            case Submittable(text):
                hand_over(text)
            case Done():
                self.status("")
            case _:
                super().hear(event)

    def _add_chips(self, started: Started) -> None:
        self.status(tr("building"))
        names, subtasks = started.cases[:MOST_CHIPS], started.subtasks
        grouped = {name for members in subtasks.values() for name in members}
        loose = [name for name in names if name not in grouped]
        self.scores: dict[str, ui.label] = {}
        for subtask, members in [("", loose), *subtasks.items()]:
            if not (own := [name for name in names if name in members]):
                continue
            with self.groups, ui.element().classes("subtask"):
                self.scores[subtask] = ui.label(safe(subtask)).classes("label")
                with ui.element().classes("chips"):
                    for name in own:
                        chip = button("·", lambda name=name: self._show_case(name)).classes("chip")
                        chip.props.update({"title": safe(name), "aria-label": safe(name)})
                        self.chips[name].append(chip)

    def _fill_chip(self, case: QuotedCase) -> None:
        self.status("")
        name, verdict = case.result.case.name, case.result.verdict
        self.cases[name] = case
        for chip in self.chips[name]:
            chip.classes(verdict).set_text(verdict)
            chip.props["aria-label"] = safe(f"{name}: {verdict}")

    def _show_case(self, name: str) -> None:
        if case := self.cases.get(name):
            for other, chips in self.chips.items():
                for chip in chips:
                    chip.classes(**{"add" if other == name else "remove": "shown"})
            with self.case.clear():
                show_case(self.exercise, case, self.follow, self.step_through)

    def _show_verdict(self, result: Result) -> None:
        is_solved = result.verdict == Verdict.AC and self.is_whole and not self.is_loosened
        verdict = f"{result.verdict}  {tr(MEANINGS[result.verdict])}"
        if result.verdict == Verdict.AC and not is_solved:
            verdict = tr("It passes by these rules") if self.is_loosened else tr("No fault so far")
        self.headline.classes(result.verdict).set_text("  ·  ".join([verdict, *_figures(result)]))
        for score in result.score.subtasks if result.score else ():
            if score.name and (label := self.scores.get(score.name)):
                label.text += f"  {points_of(score)}"
        with self.causes:
            if result.verdict == Verdict.CE:
                verbatim("\n".join(map(_decode_quote, quote_obstacle(result))))
                if first := place_first_error(result):
                    self.editor.mark(first.line, first.message)
            elif warnings := choose_warnings(result):
                verbatim("\n".join(warnings))
            if is_solved and self.exercise.is_in_suite:
                with ui.element().classes("bar"):  # Reading the course would delay the verdict.
                    ui.timer(MOMENT_SECONDS, self._show_way_on, once=True)
        if result.cases:
            hinted = (case for case in result.cases if case.finding.hint)
            shown = result.leading_failure or next(hinted, result.cases[0])
            self._show_case(shown.case.name)
            self.smallest = stepping_for(shown)

    def _show_way_on(self) -> None:
        with errors_shown():
            show_way_on(self.workspace, standings(self.workspace.here, lambda note: None))

    def _show_cause(self, cause: Cause) -> None:
        message = cause.message
        if cause.file and cause.file.resolve() == self.editor.file.resolve():
            self.editor.mark(cause.line, message)
            message = tr("line {line}: {rule}", line=cause.line, rule=message)
        elif cause.file:
            message = f"{short_path(cause.file)}:{cause.line}: {message}"
        with self.causes:
            notice(message, "cause")

    def _show_next_step(self, step: NextStep) -> None:
        kind, message = step.kind, step.message
        if kind == "stress" and self.is_whole:  # That search has been made already.
            kind, message = "mend", tr("try your program on small inputs of your own")
        with self.causes, ui.element().classes("notice offer"):
            ui.label(safe(tr("next: ") + message))
            if step.trace:
                button(tr("Step through it"), lambda: self.step_through(self.smallest)).classes(
                    "primary"
                )
            if kind == "stress":
                button(tr("Judge (F9)"), self.judge)
            elif kind != "mend":
                button(tr(HELP.get(kind, "Statement")), lambda: self.open(kind))


def _decode_quote(line: str) -> str:
    """A compiler quotes the source as it is saved, among words of its own in UTF-8."""
    if line.isprintable():
        return line
    return decode_source(line.encode(errors="surrogateescape")).text or ""


def _figures(result: Result) -> list[str]:
    parts = []
    if result.cases:
        parts += [
            tr("{passed} of {total} passed", passed=result.passed, total=len(result.cases)),
            f"{result.slowest_ms} ms",
        ]
    if result.score:
        parts.append(tr("score {points}", points=points_of(result.score)))
    return parts
