"""The course's table, and its pages."""

from collections.abc import Iterator

from ojsuite.core.messages import deferred, tr
from ojsuite.course.order import Chapter, Course, Paper, title_in_language, title_of_paper
from ojsuite.course.progress import Standing, Status
from ojsuite.course.search import Tool
from ojsuite.course.sections import Section, list_sections
from ojsuite.report.console import Console, render
from ojsuite.report.layout import Line, Span, aligned, cells, fitting
from ojsuite.report.shell import Shell

MARKS = {
    Status.TRIED: Span(deferred(" tried"), "yellow"),
    Status.SOLVED: Span(deferred("solved"), "green"),
}
LEVELS = {"junior": deferred("junior"), "senior": deferred("senior")}
WIDTH = 80


def print_course(
    console: Console,
    shell: Shell,
    course: list[Standing],
    order: Course,
    lessons: list[Chapter],
    coming: Standing | None,
) -> None:
    solved = [one for one in course if one.status == Status.SOLVED]
    said = deferred("You have solved {solved} of {total}. Stars show the difficulty.")
    # A chapter that is only read goes with the problems after it, and so with their level.
    chapters = {one.chapter.slug: one.chapter for one in course if one.chapter}
    only_read = [one for its in [*chapters.values(), None] for one in order.lessons_before(its)]
    console.print_lines(_table(order, course, only_read))
    slugs = {one.package.name for one in course}
    if papers := [one for one in order.papers if any(its.slug in slugs for its in one.problems)]:
        rows = [[one.slug, minutes_of(one), title_of_paper(one)] for one in papers]
        console.print_lines([[], [Span(tr("Papers"), "bold")], *aligned(rows)])
    console.print_lines([[], [tr(said, solved=len(solved), total=len(course))]])
    for chapter in lessons:
        console.print(tr("Lesson: {command}", command=shell.line("show", chapter.slug)))
    if coming:
        console.print(tr("Next:   {command}", command=shell.line("show", coming.package.name)))


def print_found(
    console: Console, shell: Shell, order: Course, found: list[Standing], tools: list[Tool]
) -> None:
    if found:
        console.print_lines(_table(order, found, only_read=[]))
    else:
        console.print(tr("No problem has all of those words."))
    for tool in tools:
        said = deferred("For the lesson on “{title}”: {command}")
        console.print(tr(said, title=tool.title, command=shell.line("show", tool.chapter)))


def minutes_of(paper: Paper) -> str:
    return tr("{minutes:g} minutes", minutes=paper.minutes)


def levels_of(section: Section) -> str:
    found = {one.level for one in section.problems}
    return " / ".join(tr(word) for level, word in LEVELS.items() if level in found)


def _table(order: Course, course: list[Standing], only_read: list[Chapter]) -> Iterator[Line]:
    """The chapters in `only_read` get a heading, though they have no problems."""
    slugs = [one.package.name for one in course]
    rows = dict(zip(slugs, aligned(list(map(_row, course))), strict=True))
    for section in list_sections(order, course):
        heading = section.heading
        if heading and (section.problems or heading in only_read):
            yield [
                Span(title_in_language(heading.title, heading.title_zh), "bold"),
                f"  ({heading.slug})",
                Span(f"  {levels_of(section)}".rstrip(), "dim"),
            ]
        elif not heading and len(section.problems) < len(course):
            yield [Span(tr("Other problems"), "bold")]
        for one in section.problems:
            row = rows[one.package.name]
            title = title_in_language(one.package.title, one.package.settings.title_zh)
            room = WIDTH - cells(render(row))
            yield [*row, title if cells(title) <= room else title[: fitting(title, room - 1)] + "⋯"]


def _row(standing: Standing) -> Line:
    problem, (word, style) = standing.package, MARKS.get(standing.status, Span(" " * 6))
    stars = "*" * round(standing.package.settings.difficulty or 0)
    return [Span(tr(word), style), problem.name, Span(stars, "dim"), Span(problem.site.name, "dim")]
