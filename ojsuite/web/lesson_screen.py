"""A chapter's lesson, and the way on to its problems."""

import json

from nicegui import ui

from ojsuite.core.messages import JudgeError, tr
from ojsuite.course.order import read_course
from ojsuite.course.pages import lesson
from ojsuite.course.progress import standings
from ojsuite.course.workspace import Workspace
from ojsuite.web.course_screen import crumb, show_problems
from ojsuite.web.frame import chosen, errors_shown, note_in_address, screen, show_blocks


def add_routes(workspace: Workspace) -> None:
    @ui.page("/lesson/{slug}")
    def lesson_screen(slug: str, section: str = "") -> None:
        try:
            course = read_course(workspace.suite)
            if not (chapter := course.chapter_named(slug)):
                raise JudgeError(tr("there is no chapter named '{name}'", name=slug))
        except JudgeError as error:
            with screen():
                raise error
            return
        with screen(crumb(chapter)), ui.element().classes("lesson"):
            with errors_shown():
                show_blocks(lesson(workspace.suite, chapter), chosen("code") or "cpp")
            if section.isdecimal():
                headings = "document.querySelectorAll('.prose h2')"
                ui.run_javascript(f"{headings}[{json.dumps(section)}]?.scrollIntoView()")
                note_in_address("section", "")  # Back must return to where the reader has got to.
            with ui.element("section"):
                marks = standings(workspace.here, lambda note: None)
                show_problems(workspace, [one for one in marks if one.chapter == chapter])
                for later in course.chapters[course.chapters.index(chapter) + 1 :][:1]:
                    title, address = crumb(later)
                    ui.link(tr("Next chapter: {title}", title=title), address).classes("onward")
