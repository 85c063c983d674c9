"""A labelled solution that an editorial links to."""

from nicegui import ui

from ojsuite.core.messages import JudgeError
from ojsuite.course.pages import labelled_solution
from ojsuite.course.workspace import Workspace
from ojsuite.web.course_screen import title_of
from ojsuite.web.frame import screen, show_blocks


def add_routes(workspace: Workspace) -> None:
    @ui.page("/program/{slug}/{label}/{name}")
    def program_screen(slug: str, label: str, name: str) -> None:
        try:
            program = labelled_solution(workspace.suite, f"{slug}/{label}/{name}")
            exercise = workspace.exercise(slug)
        except JudgeError as error:
            with screen():
                raise error
            return
        trail = (title_of(exercise), f"{exercise.address}?open=editorial"), (name, "")
        with screen(*trail), ui.element().classes("lesson"):
            show_blocks([program])
