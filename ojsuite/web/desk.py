"""What every screen for writing has: tabs to read on the left, and the editor on the right."""

from collections.abc import Mapping

import nicegui.elements.codemirror  # noqa: F401  # it brings the library that editor.js imports
from nicegui import ui

from ojsuite.core.messages import short_path, tr
from ojsuite.course.workspace import Exercise, Workspace
from ojsuite.web.editor import Editor
from ojsuite.web.frame import button, chosen, note_in_address
from ojsuite.web.judging import Judging
from ojsuite.web.markup import LANGUAGES
from ojsuite.web.result_pane import ResultPane
from ojsuite.web.steps_pane import StepsPane


class Desk:
    def __init__(self, workspace: Workspace, exercise: Exercise, tabs: Mapping[str, str]) -> None:
        """`tabs` has the title of each. The result and the steps are filled here."""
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
            self._add_tabs(tabs)
        with self.panels["result"]:
            result = ResultPane(workspace, exercise, self.editor, self.open)
        with self.panels.get("steps") or ui.element().classes("hidden"):
            steps = StepsPane(self.editor.light)
        self.judging = Judging(workspace, exercise, self.editor, result, steps)
        with bar:
            self._add_buttons()
        note_in_address("code", self.language)

    def _add_tabs(self, tabs: Mapping[str, str]) -> None:
        with ui.tabs().props("dense no-caps align=left") as self.tabs:
            for name, words in tabs.items():
                ui.tab(name, tr(words))
        # All of them stay in the page, one over another, so that each keeps its reading position.
        with ui.element().classes("panels"):
            self.panels = {
                name: ui.element().classes("scrolls").props("role=tabpanel tabindex=-1")
                for name in tabs
            }
        self.tabs.on_value_change(lambda change: self.show_tab(str(change.value)))

    def show_tab(self, tab: str) -> None:
        for name, panel in self.panels.items():
            panel.classes(**{"add" if name == tab else "remove": "shown"})

    def open(self, part: str) -> None:
        self.tabs.set_value(part)

    def _add_buttons(self) -> None:
        judging, may_judge = self.judging, not self.exercise.is_in_paper
        button(tr("Run (F8)"), judging.run).props("data-key=F8")
        if may_judge:
            button(tr("Judge (F9)"), judging.judge).props("data-key=F9").classes("primary")
        stop = button(tr("Stop (F4)"), judging.stop).props("data-key=F4")
        stop.bind_enabled_from(judging, "is_busy")
        if may_judge:
            button(tr("Copy for the site"), judging.copy_for_the_site)
        ui.space()
        for language, name in LANGUAGES.items():
            link = ui.link(name, f"?code={language}").classes("language")
            link.props["title"] = short_path(self.exercise.file(language))
            link.props["aria-current"] = str(language == self.language).lower()
