"""The earlier sources for one problem, to look at or bring back."""

from nicegui import ui

from ojsuite.core.messages import tr
from ojsuite.web import attempts, drafts
from ojsuite.web.attempts import Attempt
from ojsuite.web.desk import SUFFIXES, Exercise
from ojsuite.web.editor import Editor
from ojsuite.web.frame import button, errors_shown
from ojsuite.web.markup import LANGUAGES, code_html

LANGUAGE_OF = {suffix: language for language, suffix in SUFFIXES.items()}


class AttemptsPane:
    def __init__(self, exercise: Exercise, editor: Editor) -> None:
        self.exercise, self.editor = exercise, editor
        self.root = ui.element().classes("stack attempts")

    def show(self) -> None:
        with self.root.clear(), errors_shown():
            found = attempts.attempts_in(self.exercise.attempts)
            if not found:
                ui.label(tr("Each program that you judge is kept here.")).classes("label")
            for attempt in found:
                self._row(attempt)

    def _row(self, attempt: Attempt) -> None:
        language = LANGUAGE_OF[attempt.file.suffix]

        def look() -> None:
            is_open = bool(source.default_slot.children)
            with source.clear(), errors_shown():
                if not is_open:
                    ui.html(code_html(drafts.read(attempt.file).text, language))

        with ui.element().classes("bar attempt"):
            ui.label(f"{attempt.time:%Y-%m-%d %H:%M}").classes("label")
            ui.label(attempt.verdict or tr("kept")).classes(f"verdict {attempt.verdict or 'kept'}")
            counts = f"{attempt.passed}/{attempt.total}, {attempt.slowest_ms} ms, "
            ui.label(counts * bool(attempt.total) + LANGUAGES[language])
            ui.space()
            button(tr("Look"), look)
            button(tr("Bring back"), lambda: self._bring_back(attempt, language))
        source = ui.element()

    async def _bring_back(self, attempt: Attempt, language: str) -> None:
        with self.root, errors_shown():
            await self.editor.saved()
            if (file := self.exercise.file(language)).exists():
                attempts.keep(self.exercise.attempts, file.suffix, file.read_bytes())
            drafts.write(file, attempt.file.read_bytes())
            if language != self.editor.language:
                ui.navigate.to(f"{self.exercise.address}?code={language}")
            self.show()
