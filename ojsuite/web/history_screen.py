"""The learner's record: what is due, the mistakes that recur, the chapters, and each attempt."""

from functools import cache

from nicegui import ui

from ojsuite.core.messages import tr
from ojsuite.course.history import Mistake, Recorded, read_history
from ojsuite.course.progress import standings
from ojsuite.course.workspace import Workspace
from ojsuite.report import history as words
from ojsuite.web.attempts_pane import show_attempt, show_in_parts
from ojsuite.web.course_screen import crumb, show_problems, title_of
from ojsuite.web.frame import notice, safe, screen


def add_routes(workspace: Workspace) -> None:
    @ui.page("/history")
    def history_screen() -> None:
        with screen((tr("History"), "/history")), ui.element().classes("lesson history"):
            _show_history(workspace)


def _show_history(workspace: Workspace) -> None:
    course = standings(workspace.here, lambda note: notice(note, "note"))
    history, find_exercise = read_history(workspace, course), cache(workspace.exercise)

    def link_to(problem: str) -> ui.link:
        exercise = find_exercise(problem)
        return ui.link(safe(title_of(exercise)), f"{exercise.address}?open=attempts")

    def show_record(record: Recorded) -> None:
        link_to(record.problem).classes("name").move(show_attempt(record), 1)

    if not history.records and not history.marks:
        ui.label(tr(words.NOTHING)).classes("label")
    if history.due:
        with _add_section(words.DUE):
            show_problems(workspace, [one for one in course if one.package.name in history.due])
    if history.mistakes:
        with _add_section(words.MISTAKES):
            for mistake in history.mistakes[: words.MOST_MISTAKES]:
                _show_mistake(mistake)
    if history.chapters:
        with _add_section(words.CHAPTERS):
            for chapter, own in history.chapters:
                with ui.element().classes("bar"):
                    ui.link(*crumb(chapter)).classes("words")
                    ui.label(words.describe_standing(own))
    if history.records:
        with _add_section(words.ATTEMPTS):
            show_in_parts(history.records, show_record)
    if history.marks:
        with _add_section(words.MARKS):
            for mark in history.marks:
                with ui.element().classes("bar"):
                    link_to(mark.package.name).classes("words")
                    ui.label(words.describe_mark(mark)).classes("label")


def _add_section(heading: str) -> ui.element:
    with ui.element("section") as section:
        ui.label(tr(heading)).classes("heading")
    return section


def _show_mistake(mistake: Mistake) -> None:
    with ui.element().classes("bar attempt"):
        ui.label(safe(words.describe_mistake(mistake))).classes("words")
        if mistake.lesson:
            title, address = crumb(mistake.lesson)
            ui.link(tr("Read: {title}", title=title), address)
