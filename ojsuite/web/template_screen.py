"""A lesson's template, stepped through on the lesson's own input."""

import json
import os
import re
from pathlib import Path

from nicegui import ui

from ojsuite.core.messages import JudgeError, tr
from ojsuite.course.languages import SUFFIXES
from ojsuite.course.order import LESSONS
from ojsuite.course.pages import find_template, read_program
from ojsuite.course.workspace import Workspace
from ojsuite.problem.settings import file_settings
from ojsuite.service.request import usual_request
from ojsuite.service.run import run
from ojsuite.web import ahead, child
from ojsuite.web.frame import errors_shown, safe, screen
from ojsuite.web.markup import LANGUAGES
from ojsuite.web.steps_pane import StepsPane


def add_routes(workspace: Workspace) -> None:
    @ui.page("/template/{name}")
    def template_screen(name: str) -> None:
        with screen((name, "")):
            if not (file := find_template(workspace.suite / LESSONS, name)):
                raise JudgeError(tr("{file}: no such file", file=name))
            _show_template(workspace, file)


def _show_template(workspace: Workspace, file: Path) -> None:
    text = safe(read_program(file).text)

    def light_line(line: int) -> None:
        ui.run_javascript(f"window.viewer.then(viewer => viewer.light({line}))")

    async def record() -> None:
        request = usual_request(workspace.here, file.parent, file)._replace(
            problem="", input=str(file.with_suffix(".in")), is_traced=True
        )
        if own_file := re.search(r'"(\w+)\.in"', text):  # It shows how to use files.
            request = request._replace(settings=file_settings(own_file[1]))
        with pane.cleared(), errors_shown():
            pane.status(tr("recording the run"))
            await ahead.give_way()
            async with child.turn:
                await child.ask(run, request, Path(os.devnull), pane.hear)

    with ui.splitter(value=50, limits=(20, 80)).classes("halves") as halves:
        with halves.after, ui.element().classes("writing"):
            ui.element().classes("editor")
        with (
            halves.before,
            ui.element().classes("reading"),
            ui.element().classes("panels"),
            ui.element().classes("scrolls shown").props("tabindex=-1"),
        ):
            pane = StepsPane(light_line)
    language = next(LANGUAGES[key] for key, suffix in SUFFIXES.items() if suffix == file.suffix)
    settings = {"language": language, "label": file.name, "text": text}
    ui.run_javascript(
        "window.viewer = import('/static/editor.js')"
        f".then(editor => editor.makeViewer({json.dumps(settings)}))"
    )
    ui.timer(0, record, once=True)
