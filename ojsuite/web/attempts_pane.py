"""The earlier sources for one problem, to look at or bring back."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from nicegui import ui

from ojsuite.core.messages import JudgeError, tr
from ojsuite.course.attempts import Attempt, read_details
from ojsuite.course.history import Recorded
from ojsuite.course.workspace import Exercise, Workspace
from ojsuite.report.history import describe_fault, describe_outcome
from ojsuite.web.drafts import decode_source
from ojsuite.web.editor import Editor
from ojsuite.web.frame import button, errors_shown, notice, safe
from ojsuite.web.markup import LANGUAGES, code_html

ROWS = 50
Row = TypeVar("Row")


class AttemptsPane:
    def __init__(self, workspace: Workspace, exercise: Exercise, editor: Editor) -> None:
        self.workspace, self.exercise, self.editor = workspace, exercise, editor
        self.root = ui.element().classes("stack attempts")
        self.shown: list[Attempt] | None = None

    def refresh(self) -> None:
        try:
            found = self.workspace.attempts_at(self.exercise)
        except (OSError, JudgeError):  # The editor says what is wrong with that folder.
            found = []
        if found != self.shown:
            self.shown = found
            with self.root.clear():
                if not found:
                    ui.label(tr("Each program that you judge is kept here.")).classes("label")
                show_in_parts(found, self._add_row)

    def _add_row(self, attempt: Attempt) -> None:
        with show_attempt(Recorded(self.exercise.name, attempt, read_details(attempt.file))):
            if attempt.language:
                button(tr("Bring back"), lambda: self.editor.bring_back(attempt.file.name))


def show_in_parts(rows: Sequence[Row], show: Callable[[Row], object]) -> None:
    def show_more() -> None:
        with rest.clear():
            show_in_parts(rows[ROWS:], show)

    for row in rows[:ROWS]:
        show(row)
    if rows[ROWS:]:
        with ui.element().classes("stack") as rest:
            button(tr("Show earlier ones"), show_more)


def show_attempt(record: Recorded) -> ui.element:
    """Return its row, so that more can be put there."""
    attempt = record.attempt

    def look() -> None:
        is_open = bool(source.default_slot.children)
        with source.clear(), errors_shown():
            if not is_open:
                for cause in read_details(attempt.file).causes:
                    line = tr("line {line}: {rule}", line=cause.line, rule=cause.message)
                    notice(line if cause.line else cause.message, "cause")
                text = decode_source(attempt.file.read_bytes()).text or ""
                ui.html(code_html(text, attempt.language))

    with ui.element().classes("bar attempt") as row:
        ui.label(f"{attempt.time:%Y-%m-%d %H:%M:%S}").classes("label")
        ui.label(attempt.verdict or tr("kept")).classes(f"verdict {attempt.verdict or 'kept'}")
        figures = [describe_outcome(record), f"{attempt.slowest_ms} ms"] if attempt.total else []
        language = LANGUAGES.get(attempt.language, attempt.file.suffix)
        words = ", ".join(filter(None, [*figures, language, describe_fault(record)]))
        ui.label(safe(words)).classes("words")
        button(tr("Look"), look)
    source = ui.element().classes("stack")
    return row
