"""The course's table, and its pages."""

from collections.abc import Iterator

from ojsuite.core.messages import deferred, tr
from ojsuite.course.order import Chapter, Paper, title_in_language, title_of_paper
from ojsuite.course.progress import Standing, Status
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
    papers: list[Paper],
    lessons: list[Chapter],
    coming: Standing | None,
) -> None:
    solved = [one for one in course if one.status == Status.SOLVED]
    said = deferred("You have solved {solved} of {total}. Stars show the difficulty.")
    console.print_lines(_table(course))
    if papers:
        rows = [[one.slug, minutes_of(one), title_of_paper(one)] for one in papers]
        console.print_lines([[], [Span(tr("Papers"), "bold")], *aligned(rows)])
    console.print_lines([[], [tr(said, solved=len(solved), total=len(course))]])
    for chapter in lessons:
        console.print(tr("Lesson: {command}", command=shell.line("show", chapter.slug)))
    if coming:
        console.print(tr("Next:   {command}", command=shell.line("show", coming.package.name)))


def print_found(console: Console, found: list[Standing]) -> None:
    console.print_lines(_table(found) if found else [[tr("No problem has all of those words.")]])


def minutes_of(paper: Paper) -> str:
    return tr("{minutes:g} minutes", minutes=paper.minutes)


def levels_of(course: list[Standing], chapter: Chapter) -> str:
    found = {one.level for one in course if one.chapter == chapter}
    return " / ".join(tr(word) for level, word in LEVELS.items() if level in found)


def _table(course: list[Standing]) -> Iterator[Line]:
    last = None
    for one, row in zip(course, aligned(list(map(_row, course))), strict=True):
        if (chapter := one.chapter) and chapter != last:
            yield [
                Span(title_in_language(chapter.title, chapter.title_zh), "bold"),
                f"  ({chapter.slug})",
                Span(f"  {levels_of(course, chapter)}".rstrip(), "dim"),
            ]
        elif chapter != last:
            yield [Span(tr("Other problems"), "bold")]
        last = chapter
        title = title_in_language(one.package.title, one.package.settings.title_zh)
        room = WIDTH - cells(render(row))
        yield [*row, title if cells(title) <= room else title[: fitting(title, room - 1)] + "⋯"]


def _row(standing: Standing) -> Line:
    problem, (word, style) = standing.package, MARKS.get(standing.status, Span(" " * 6))
    stars = "*" * round(standing.package.settings.difficulty or 0)
    return [Span(tr(word), style), problem.name, Span(stars, "dim"), Span(problem.site.name, "dim")]
