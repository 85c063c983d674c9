"""The editor, as the server sees it. static/editor.js holds the text, and keeps it saved."""

import json
from typing import Any
from urllib.parse import quote

from nicegui import ui

from ojsuite.core.messages import JudgeError, short_path, tr
from ojsuite.web.desk import Exercise
from ojsuite.web.frame import button, safe
from ojsuite.web.markup import LANGUAGES

PATIENCE_SECONDS = 20


class Editor:
    def __init__(self, exercise: Exercise, language: str) -> None:
        self.language, self.file = language, exercise.file(language)
        self.client = ui.context.client
        ui.element().classes("notice error obstacle").props("role=alert")
        ui.element().classes("editor")
        with ui.element("details").classes("own-input"):
            with ui.element("summary"):
                ui.label(tr("Your own input; while this is open, Run uses it"))
            ui.element("textarea").props["aria-label"] = tr("Your own input")
        with ui.element().classes("status"):
            ui.label(safe(short_path(self.file)))
            ui.label(tr("Esc and then Tab leaves the editor"))
        self._ask_on_conflict()
        settings = {
            "address": f"/draft/{language}/{quote(exercise.name)}",
            "file": safe(str(self.file)),
            "language": LANGUAGES[language],
            "label": tr("Your program"),
            "offline": tr("The page has stopped, so this is not saved yet. Start `serve` again."),
        }
        ui.run_javascript(
            "window.draft = import('/static/editor.js')"
            f".then(editor => editor.start({json.dumps(settings)}))"
        )

    def _call(self, method: str, *arguments: object) -> Any:  # noqa: ANN401
        code = f"window.draft.then(draft => draft.{method}(...{json.dumps(arguments)}))"
        return self.client.run_javascript(code, timeout=PATIENCE_SECONDS)

    async def saved(self, with_input: bool = False) -> str:
        """Wait until the file holds all that was typed. Returns where any input has been put."""
        try:
            reply = await self._call("handIn", with_input)
        except TimeoutError:
            reply = {"error": tr("the browser did not answer; load the page again")}
        if "error" in reply:
            raise JudgeError(reply["error"] or tr("choose one of the two texts first"))
        return str(reply.get("name", ""))

    def mark(self, line: int, message: str) -> None:
        self._call("mark", line, safe(message))

    def _ask_on_conflict(self) -> None:
        def settle(keeps_mine: bool) -> None:
            self._call("settle", keeps_mine)
            dialog.close()

        with ui.dialog().props("persistent") as dialog, ui.card():
            question = tr(
                "{file} was changed elsewhere while you typed. Which text do you want to go on "
                "with? Both are kept under Attempts.",
                file=short_path(self.file),
            )
            ui.label(safe(question))
            with ui.element().classes("bar"):
                button(tr("The one on this page"), lambda: settle(True))
                button(tr("The one in the file"), lambda: settle(False))
        ui.on("conflict", dialog.open)
