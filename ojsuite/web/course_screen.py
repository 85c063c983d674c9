"""The first screen: the chapters, the papers and their problems, with the learner's marks."""

from functools import cache

from nicegui import ui

from ojsuite.core.messages import deferred, tr
from ojsuite.course.order import Chapter, Paper, read_course, title_in_language, title_of_paper
from ojsuite.course.progress import Standing, Status, find_next, lessons_due, standings
from ojsuite.course.search import find_tools, is_found, list_tools, search_terms
from ojsuite.course.sections import list_sections
from ojsuite.course.sitting import list_open_sittings
from ojsuite.course.workspace import Exercise, Workspace
from ojsuite.report.course import levels_of
from ojsuite.web.frame import errors_shown, note_in_address, notice, safe, screen

MARKS = {
    Status.NEW: ("○", deferred("not tried")),
    Status.TRIED: ("◐", deferred("tried")),
    Status.SOLVED: ("●", deferred("solved")),
}
Rows = list[tuple[ui.link, list[str]]]  # each problem's link, and the terms that find it


def add_routes(workspace: Workspace) -> None:
    @ui.page("/")
    def course_screen(find: str = "") -> None:
        with screen(), ui.element().classes("course"):
            _show_open_sittings(workspace)
            course = standings(workspace.here, lambda note: notice(note, "note"))
            solved = sum(one.status == Status.SOLVED for one in course)
            with ui.element().classes("summary"):
                box = ui.input(placeholder=tr("Title, topic or number (press /)"), value=find)
                box.props("dense outlined").classes("find").props["aria-label"] = tr("Search")
                said = deferred("You have solved {solved} of {total}. Stars show the difficulty.")
                ui.label(tr(said, solved=solved, total=len(course)))
                ui.space()
                show_way_on(workspace, course)
            _connect_lessons(box, workspace)
            with ui.element().classes("chapters"):
                rows = _show_chapters(workspace, course)
            _connect_search(box, rows)


def _show_open_sittings(workspace: Workspace) -> None:
    """The page opens on this screen, so after a restart it must lead back to the paper."""
    with errors_shown():
        for sitting in list_open_sittings(workspace.sittings):
            with ui.element().classes("notice cause offer summary"):
                ui.label(tr("You have not handed in {title}.", title=title_of_paper(sitting.paper)))
                words = tr("Go on writing") if sitting.seconds_left() else tr("See the marks")
                ui.link(words, sitting.address).classes("action primary")


def _connect_lessons(box: ui.input, workspace: Workspace) -> None:
    """The lessons are read at the first search, so that the screen opens no later for them."""
    found = ui.element().classes("summary tools")
    read_tools = cache(lambda: list(list_tools(workspace.suite)))

    def search() -> None:
        words = (box.value or "").strip()
        with found.clear(), errors_shown():
            for tool in find_tools(words, read_tools()) if words else []:
                address = f"/lesson/{tool.chapter}?section={tool.place}"
                ui.link(tr("Lesson on “{title}”", title=tool.title), address).classes("action tool")

    box.on_value_change(search)
    search()


def _connect_search(box: ui.input, rows: Rows) -> None:
    nothing = ui.label(tr("No problem has all of those words.")).classes("label")

    def search() -> None:
        for link, terms in rows:
            link.visible = is_found(box.value or "", terms)
        nothing.visible = not any(link.visible for link, _ in rows)
        note_in_address("find", box.value or "")

    def open_best(words: str) -> None:
        found = [(link, terms) for link, terms in rows if is_found(words, terms)]
        named = [one for one in found if words.strip().casefold() in one[1]]
        if found:
            ui.navigate.to((named or found)[0][0].props["href"])

    box.on_value_change(search)
    # Enter brings the text with it, as it may reach the server before the last letters do.
    with_text = "event => emit(event.target.value)"
    box.on("keydown.enter", lambda event: open_best(event.args), js_handler=with_text)
    search()


def crumb(heading: Chapter | Paper) -> tuple[str, str]:
    title = title_in_language(heading.title, heading.title_zh) or heading.slug
    return title, "/papers" if isinstance(heading, Paper) else f"/lesson/{heading.slug}"


def title_of(exercise: Exercise) -> str:
    return title_in_language(*exercise.read_titles()) or exercise.folder.name


def show_problems(workspace: Workspace, course: list[Standing]) -> Rows:
    rows = []
    for one in course:
        exercise, (sign, words) = workspace.of_suite(one.package.folder), MARKS[one.status]
        with ui.link(target=exercise.address).classes(f"problem {one.status}") as link:
            mark = ui.label(sign).classes("mark")
            mark.props.update({"role": "img", "aria-label": tr(words), "title": tr(words)})
            titles = one.package.settings.title, one.package.settings.title_zh
            ui.label(title_in_language(*titles) or exercise.name).classes("name")
            ui.label(safe(one.package.site.number)).classes("number")
            ui.label("★" * round(one.package.settings.difficulty or 0)).classes("stars")
        rows.append((link, search_terms(one)))
    return rows


def show_way_on(workspace: Workspace, course: list[Standing]) -> None:
    """Link to the next problem, and before it to any lessons that it needs."""
    links = []
    for chapter in lessons_due(workspace.here, course):
        title, address = crumb(chapter)
        links.append(ui.link(tr("Read: {title}", title=title), address))
    if coming := find_next(course):
        exercise = workspace.of_suite(coming.package.folder)
        words = tr("Next problem: {title}", title=title_of(exercise))
        links.append(ui.link(words, exercise.address))
    for link in links:
        link.classes("action primary" if link is links[0] else "action")


def _show_chapters(workspace: Workspace, course: list[Standing]) -> Rows:
    rows: Rows = []
    if received := workspace.received():
        with ui.element("section"):
            ui.label(tr("From your browser")).classes("heading")
            for exercise in received:
                link = ui.link(safe(title_of(exercise)), exercise.address).classes("problem")
                rows.append((link, [link.text.casefold(), exercise.folder.name.casefold()]))
    for number, section in enumerate(list_sections(read_course(workspace.suite), course), 1):
        with ui.element("section"):
            if section.heading:
                title, address = crumb(section.heading)
                is_chapter = isinstance(section.heading, Chapter)
                ui.link(f"{number}. {title}" if is_chapter else title, address).classes("heading")
                ui.label(levels_of(section)).classes("level")
            else:
                ui.label(tr("Other problems")).classes("heading")
            rows += show_problems(workspace, section.problems)
    return rows
