"""What every screen has: the bar at the top, the theme, and the ways to show text."""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from nicegui import ui

from ojsuite.core.messages import JudgeError, deferred, spoken, tr
from ojsuite.core.text import printable
from ojsuite.course.pages import Block
from ojsuite.report.console import error_lines
from ojsuite.web.markup import as_html, code_html, link_addresses


def chosen(name: str) -> str:
    """Return the reader's "theme" or "code", as the guard has noted it."""
    return str(ui.context.client.request.scope["chosen"].get(name, ""))


@contextmanager
def screen(*trail: tuple[str, str], is_exam: bool = False) -> Iterator[ui.element]:
    """`trail` has the title and the address of each page on the way here from the course.

    What it yields is a place in the top bar. In an exam, that bar leads nowhere else.
    """
    ui.add_head_html('<link rel="stylesheet" href="/static/page.css">')
    lost = tr("The connection is lost."), tr("This tab goes on once the page is started again.")
    ui.add_head_html(
        '<script type="module">import * as page from "/static/page.js"; window.page = page;'
        f'page.start("{spoken()}", {json.dumps(lost)})</script>'
    )
    ui.dark_mode({"dark": True, "light": False}.get(chosen("theme")))
    ui.colors(primary="#0b62c4")
    ui.page_title(safe(trail[-1][0]) if trail else "ojsuite")
    with ui.element("nav"):
        for title, address in trail if is_exam else [(tr("Course"), "/"), *trail]:
            ui.link(safe(title), address).classes("crumb")
        place = ui.element().classes("bar place")
        if not is_exam:
            ui.link(tr("Papers"), "/papers")
            ui.link(tr("History"), "/history")
        ui.link(*(("English", "?lang=en") if spoken() == "zh" else ("中文", "?lang=zh")))
        ui.link(tr("Dark"), "?theme=dark").classes("by-day")
        ui.link(tr("Light"), "?theme=light").classes("by-night")
    request = ui.context.client.request
    for name, port in request.cookies.items():
        if name == f"ojsuite-unsaved-{port}" and port != str(request.url.port):
            _warn_of_unsaved(port)
    with ui.element("main").classes("scrolls shown").props("tabindex=-1"), errors_shown():
        yield place


def _warn_of_unsaved(port: str) -> None:
    def close() -> None:
        ui.run_javascript(f"page.choose({json.dumps(f'unsaved-{port}')}, '')")
        warning.delete()

    said = deferred(
        "What you typed while the page on port {port} was stopped is not saved. Copy it from "
        "that tab, or start the page with --port {port} and open its problem."
    )
    with ui.element().classes("notice error offer").props("role=alert") as warning:
        ui.label(safe(tr(said, port=port)))
        button(tr("Close"), close)


def note_in_address(name: str, value: str) -> None:
    """Have Back and a reload come to this screen as it is now."""
    ui.run_javascript(f"page.note({json.dumps(name)}, {json.dumps(value)})")


@contextmanager
def errors_shown() -> Iterator[None]:
    try:
        yield
    except (JudgeError, OSError) as error:
        notice("\n".join(error_lines(error)))


def safe(text: str) -> str:
    """Without control characters, or bytes that are not UTF-8."""
    return "\n".join(printable(line.expandtabs(4)) for line in text.split("\n"))


def notice(text: str, kind: str = "error") -> None:
    ui.label(safe(text)).classes(f"notice {kind}").props("role=alert")


def verbatim(text: str) -> None:
    ui.label(safe(text.removesuffix("\n"))).classes("verbatim")


def button(text: str, on_click: object = None) -> ui.button:
    made = ui.button(text, on_click=on_click, color=None)  # type: ignore[arg-type]
    return made.props("no-caps unelevated dense")


def show_blocks(blocks: Iterable[Block], language: str = "") -> None:
    for kind, text, file in blocks:
        text = text.encode(errors="replace").decode()
        match kind:
            case "markdown":
                ui.html(as_html(text, file and file.parent, language)).classes("prose")
            case "code":
                ui.html(code_html(text, "python" if file and file.suffix == ".py" else "cpp"))
            case "title":
                ui.label(safe(text)).classes("title")
            case "label":
                ui.label(safe(text)).classes("label")
            case "note":
                notice(text, "note")
            case "text" if text.strip():
                ui.html(link_addresses(safe(text.removesuffix("\n")))).classes("verbatim")
