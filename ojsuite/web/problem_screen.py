"""A problem: what there is to read on the left, and the editor on the right."""

import nicegui.elements.codemirror  # noqa: F401  # it brings the library that editor.js imports
from nicegui import ui

from ojsuite.core.messages import JudgeError, deferred, short_path, tr
from ojsuite.course.order import read_course
from ojsuite.course.pages import help_with, statement
from ojsuite.course.progress import mark_read
from ojsuite.importers.layout import suite_of
from ojsuite.web.attempts_pane import AttemptsPane
from ojsuite.web.course_screen import title_of
from ojsuite.web.desk import Desk, Exercise
from ojsuite.web.editor import Editor
from ojsuite.web.frame import button, chosen, errors_shown, screen, show_blocks
from ojsuite.web.judging import Judging
from ojsuite.web.lesson_screen import crumb
from ojsuite.web.markup import LANGUAGES
from ojsuite.web.result_pane import HELP, ResultPane

TABS = {
    "statement": deferred("Statement"),
    "result": deferred("Result"),
    "help": deferred("Help"),
    "attempts": deferred("Attempts"),
}


def add_routes(desk: Desk) -> None:
    @ui.page("/problem/{name:path}")
    def problem_screen(name: str) -> None:
        try:
            exercise = desk.exercise(name)
            suite = suite_of(exercise.folder)
            chapter = read_course(suite).chapter_of(name) if suite else None
        except JudgeError as error:
            with screen():
                raise error
            return
        trail = [crumb(chapter)] if chapter else []
        with screen(*trail, (title_of(exercise), exercise.address)):
            ProblemScreen(desk, exercise)


class ProblemScreen:
    def __init__(self, desk: Desk, exercise: Exercise) -> None:
        self.exercise = exercise
        is_asked = ui.context.client.request.query_params.get("code") in LANGUAGES
        last = None if is_asked else exercise.last_language()
        self.language = last or chosen("code") or "cpp"
        with ui.element().classes("halves"):
            left, right = ui.element().classes("reading"), ui.element().classes("writing")
        with right:
            bar = ui.element().classes("bar")
            self.editor = Editor(exercise, self.language)
        with left:
            self._reading(desk)
        self.judging = Judging(desk, exercise, self.editor, self.result)
        with bar:
            self._bar()

    def _reading(self, desk: Desk) -> None:
        with ui.tabs().props("dense no-caps align=left") as self.tabs:
            for name, words in TABS.items():
                ui.tab(name, tr(words))
        with ui.tab_panels(self.tabs, value="statement", animated=False):
            with ui.tab_panel("statement"), errors_shown():
                show_blocks(list(statement(self.exercise.folder)))
            with ui.tab_panel("result"):
                self.result = ResultPane(desk, self.exercise, self.editor, self.open)
            with ui.tab_panel("help"):
                with ui.element().classes("bar"):
                    for part, words in HELP.items():
                        button(tr(words), lambda part=part: self.open(part))
                with ui.element().classes("help") as self.help:
                    ui.label(tr("Each gives away more than the one before.")).classes("label")
            with ui.tab_panel("attempts"):
                attempts = AttemptsPane(self.exercise, self.editor)
        self.tabs.on_value_change(
            lambda change: attempts.show() if change.value == "attempts" else None
        )

    def open(self, part: str) -> None:
        """A tab, or a part of the help."""
        self.tabs.set_value("help" if part in HELP else part)
        if part in HELP:
            with self.help.clear(), errors_shown():
                try:
                    blocks = help_with(self.exercise.folder, part, self.language)
                except JudgeError:  # a solution in any language is better than none
                    blocks = help_with(self.exercise.folder, part)
                show_blocks(blocks, self.language)
                mark_read(self.exercise.folder, part)

    def _bar(self) -> None:
        judging = self.judging
        button(tr("Run (F8)"), judging.run).props("data-key=F8")
        button(tr("Judge (F9)"), judging.judge).props("data-key=F9").classes("primary")
        stop = button(tr("Stop (F4)"), judging.stop).props("data-key=F4")
        stop.bind_enabled_from(judging, "is_busy")
        button(tr("Copy for the site"), judging.copy_for_the_site)
        ui.space()
        for language, name in LANGUAGES.items():
            link = ui.link(name, f"?code={language}").classes("language")
            link.props["title"] = short_path(self.exercise.file(language))
            link.props["aria-current"] = str(language == self.language).lower()
