"""The first screen: the chapters and their problems, with the learner's marks."""

from nicegui import ui

from ojsuite.core.messages import JudgeError, deferred, tr
from ojsuite.course.order import read_course
from ojsuite.course.progress import Standing, Status, lessons_due, standings, upcoming
from ojsuite.importers.folder import read_settings
from ojsuite.report.course import levels_of, title_in_language
from ojsuite.web.desk import Desk, Exercise
from ojsuite.web.frame import notice, safe, screen

MARKS = {
    Status.NEW: ("○", deferred("not tried")),
    Status.TRIED: ("◐", deferred("tried")),
    Status.SOLVED: ("●", deferred("solved")),
}


def add_routes(desk: Desk) -> None:
    @ui.page("/")
    def course_screen() -> None:
        with screen(), ui.element().classes("course"):
            course = standings(desk.here, lambda note: notice(note, "note"))
            _summary(desk, course)
            with ui.element().classes("chapters"):
                _chapters(desk, course)


def title_of(exercise: Exercise) -> str:
    try:
        settings = read_settings(exercise.folder)
    except JudgeError:  # its own screen says what is wrong
        settings = {}
    title = title_in_language(settings.get("title", ""), settings.get("title_zh", ""))
    return title or exercise.folder.name


def problem_rows(desk: Desk, course: list[Standing]) -> None:
    for one in course:
        exercise, (sign, words) = desk.of_suite(one.problem.folder), MARKS[one.status]
        with ui.link(target=exercise.address).classes(f"problem {one.status}"):
            mark = ui.label(sign).classes("mark")
            mark.props.update({"role": "img", "aria-label": tr(words), "title": tr(words)})
            ui.label(title_of(exercise)).classes("name")
            ui.label("★" * round(one.settings.get("difficulty", 0))).classes("stars")


def _summary(desk: Desk, course: list[Standing]) -> None:
    solved = sum(one.status == Status.SOLVED for one in course)
    with ui.element().classes("summary"):
        said = deferred("You have solved {solved} of {total}. Stars show the difficulty.")
        ui.label(tr(said, solved=solved, total=len(course)))
        ui.space()
        for chapter in lessons_due(desk.here, course):
            title = title_in_language(chapter.title, chapter.title_zh) or chapter.slug
            ui.link(tr("Read: {title}", title=title), f"/lesson/{chapter.slug}").classes("action")
        if coming := upcoming(course):
            exercise = desk.of_suite(coming.problem.folder)
            words = tr("Next problem: {title}", title=title_of(exercise))
            ui.link(words, exercise.address).classes("action primary")


def _chapters(desk: Desk, course: list[Standing]) -> None:
    if received := desk.received():
        with ui.element("section"):
            ui.label(tr("From your browser")).classes("heading")
            for exercise in received:
                ui.link(safe(title_of(exercise)), exercise.address).classes("problem")
    for number, chapter in enumerate(read_course(desk.suite).chapters, 1):
        with ui.element("section"):
            title = title_in_language(chapter.title, chapter.title_zh) or chapter.slug
            ui.link(f"{number}. {title}", f"/lesson/{chapter.slug}").classes("heading")
            ui.label(levels_of(course, chapter)).classes("level")
            problem_rows(desk, [one for one in course if one.chapter == chapter])
    if others := [one for one in course if one.chapter is None]:
        with ui.element("section"):
            ui.label(tr("Other problems")).classes("heading")
            problem_rows(desk, others)
