"""The editor, as the server sees it. static/draft.js holds the text, and keeps it saved."""

import json
from contextlib import suppress
from typing import Any
from urllib.parse import quote

from nicegui import ui

from ojsuite.core.messages import JudgeError, short_path, tr
from ojsuite.course.workspace import Exercise
from ojsuite.web.frame import button, safe
from ojsuite.web.markup import LANGUAGES

PATIENCE_SECONDS = 20


class Editor:
    def __init__(self, exercise: Exercise, language: str) -> None:
        self.language, self.file = language, exercise.file(language)
        self.client = ui.context.client
        ui.element().classes("notice error obstacle").props("role=alert")
        with ui.element().classes("notice offer replaced").props("role=alert"):
            ui.label(tr("The editor now shows what the file holds. The earlier text is kept."))
            button(tr("Bring it back")).classes("bring-back")
            button(tr("Close")).classes("close")
        ui.element().classes("editor")
        with ui.element("details").classes("own-input"):
            with ui.element("summary"):
                ui.label(tr("Your own input; while this is open, Run uses it"))
            ui.element("textarea").props["aria-label"] = tr("Your own input")
        with ui.element().classes("status"):
            ui.label(safe(short_path(self.file)))
            button(tr("GBK: convert to UTF-8")).classes("convert")
            ui.label(tr("Esc and then Tab leaves the editor"))
        offline = tr(
            "The page has stopped, so only this tab holds what you typed. It is saved if the page "
            "starts again on port {port}; if not, copy it from here.",
            port=self.client.request.url.port,
        )
        settings = {
            "name": quote(exercise.name),
            "stem": safe(str(exercise.stem)),
            "file": safe(str(self.file)),
            "code": language,
            "language": LANGUAGES[language],
            "label": tr("Your program"),
            "offline": offline,
        }
        ui.run_javascript(
            "window.draft = import('/static/draft.js')"
            f".then(draft => draft.start({json.dumps(settings)}))"
        )

    def _call(self, method: str, *arguments: object) -> Any:  # noqa: ANN401
        code = f"window.draft.then(draft => draft.{method}(...{json.dumps(arguments)}))"
        return self.client.run_javascript(code, timeout=PATIENCE_SECONDS)

    async def save(self) -> None:
        """Wait until what was typed is saved, if the browser still answers."""
        with suppress(TimeoutError):
            await self._call("save")

    async def hand_in(self, with_input: bool) -> str:
        """Wait until the file holds what the editor shows. Returns where any input has been put."""
        try:
            reply = await self._call("handIn", with_input)
        except TimeoutError:
            reply = {"error": tr("the browser did not answer; load the page again")}
        if "error" in reply:
            raise JudgeError(reply["error"])
        return str(reply.get("name", ""))

    def mark(self, line: int, message: str) -> None:
        self._call("mark", line, safe(message))

    def light(self, line: int) -> None:
        self._call("light", line)

    def bring_back(self, attempt: str) -> None:
        self._call("bringBack", attempt)
