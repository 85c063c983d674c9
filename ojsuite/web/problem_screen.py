"""A problem: what there is to read on the left, and the editor on the right."""

import nicegui.elements.codemirror  # noqa: F401  # it brings the library that editor.js imports
from nicegui import ui

from ojsuite.core.messages import JudgeError, deferred, short_path, tr
from ojsuite.course.order import Course, read_course
from ojsuite.course.pages import help_with, statement
from ojsuite.course.progress import mark_read
from ojsuite.course.workspace import Exercise, Workspace
from ojsuite.web.attempts_pane import AttemptsPane
from ojsuite.web.course_screen import crumb, title_of
from ojsuite.web.editor import Editor
from ojsuite.web.frame import button, chosen, errors_shown, note_in_address, screen, show_blocks
from ojsuite.web.judging import Judging
from ojsuite.web.markup import LANGUAGES
from ojsuite.web.result_pane import HELP, ResultPane
from ojsuite.web.steps_pane import StepsPane

TABS = {
    "statement": deferred("Statement"),
    "result": deferred("Result"),
    "steps": deferred("Steps"),
    "help": deferred("Help"),
    "attempts": deferred("Attempts"),
}
REFRESH_SECONDS = 0.5


def add_routes(workspace: Workspace) -> None:
    @ui.page("/problem/{name:path}")
    def problem_screen(name: str) -> None:
        try:
            exercise = workspace.exercise(name)
            course = read_course(workspace.suite) if exercise.is_in_suite else Course()
            chapter = course.chapter_of(exercise.name)
        except JudgeError as error:
            with screen():
                raise error
            return
        trail = [crumb(chapter)] if chapter else []
        with screen(*trail, (title_of(exercise), exercise.address)):
            ProblemScreen(workspace, exercise)


class ProblemScreen:
    def __init__(self, workspace: Workspace, exercise: Exercise) -> None:
        self.exercise, request = exercise, ui.context.client.request
        is_asked = request.query_params.get("code") in LANGUAGES
        last = None if is_asked else exercise.last_language()
        self.language = last or chosen("code") or "cpp"
        share = request.cookies.get("ojsuite-split", "")
        halves = ui.splitter(value=int(share) if share.isdecimal() else 50, limits=(20, 80))
        halves.on("update:model-value", js_handler="share => page.choose('split', share | 0)")
        with halves.classes("halves").after, ui.element().classes("writing"):
            bar = ui.element().classes("bar")
            self.editor = Editor(exercise, self.language)
        with halves.before, ui.element().classes("reading"):
            self._reading(workspace)
        self.judging = Judging(workspace, exercise, self.editor, self.result, self.steps)
        with bar:
            self._bar()
        note_in_address("code", self.language)
        part = request.query_params.get("open", "")
        self.open(part if part in (*HELP, "help", "attempts") else "statement")

    def _reading(self, workspace: Workspace) -> None:
        with ui.tabs().props("dense no-caps align=left") as self.tabs:
            for name, words in TABS.items():
                ui.tab(name, tr(words))
        # All of them stay in the page, one over another, so that each keeps its reading position.
        with ui.element().classes("panels"):
            self.panels = {
                name: ui.element().classes("scrolls").props("role=tabpanel tabindex=-1")
                for name in TABS
            }
        with self.panels["statement"], errors_shown():
            show_blocks(list(statement(self.exercise.folder)))
        with self.panels["result"]:
            self.result = ResultPane(workspace, self.exercise, self.editor, self.open)
        with self.panels["steps"]:
            self.steps = StepsPane(self.editor.light)
        with self.panels["help"]:
            with ui.element().classes("bar parts"):
                for part, words in HELP.items():
                    button(tr(words), lambda part=part: self.open(part))
            with ui.element().classes("help") as self.help:
                ui.label(tr("Each gives away more than the one before.")).classes("label")
        with self.panels["attempts"]:
            self.attempts = AttemptsPane(self.exercise, self.editor)
            self.watch = ui.timer(REFRESH_SECONDS, self.attempts.refresh, active=False)
        self.part = ""  # of the help
        self.tabs.on_value_change(lambda change: self._show_tab(str(change.value)))

    def _show_tab(self, tab: str) -> None:
        for name, panel in self.panels.items():
            panel.classes(**{"add" if name == tab else "remove": "shown"})
        self.watch.active = tab == "attempts"
        if tab == "attempts":
            self.attempts.refresh()
        note_in_address("open", (tab == "help" and self.part) or tab)

    def open(self, part: str) -> None:
        """A tab, or a part of the help."""
        if part in HELP and part != self.part:
            if self.part:
                ui.run_javascript(f"getHtmlElement({self.panels['help'].id}).scrollTop = 0")
            self.part = part
            note_in_address("open", part)
            with self.help.clear(), errors_shown():
                try:
                    blocks = help_with(self.exercise.folder, part, self.language)
                except JudgeError:  # a solution in any language is better than none
                    blocks = help_with(self.exercise.folder, part)
                show_blocks(blocks, self.language)
                mark_read(self.exercise.folder, part)
        self.tabs.set_value("help" if part in HELP else part)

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
