"""The learner's record in words, which the terminal and the page share, and as a table."""

from collections.abc import Iterator
from datetime import datetime

from ojsuite.core.messages import deferred, plural, short_path, tr
from ojsuite.course.history import History, Mistake, Recorded
from ojsuite.course.order import title_in_language
from ojsuite.course.progress import Standing, Status
from ojsuite.judging.scores import shown
from ojsuite.report.layout import VERBATIM, Line, Span, aligned
from ojsuite.report.shell import Shell

NOTHING = deferred("There are no attempts to show. Each program that you judge is kept as one.")
DUE = deferred("Due again: you needed the editorial or several tries, a week or more ago")
MISTAKES, CHAPTERS = deferred("Mistakes that you repeat"), deferred("Chapters")
ATTEMPTS, MARKS = deferred("Attempts"), deferred("Marks for which no program was kept")
NEWEST, MOST_MISTAKES = 20, 10


def describe_outcome(record: Recorded) -> str:
    attempt, details = record.attempt, record.details
    if details.score is not None and details.max_score is not None:
        points = f"{shown(details.score)}/{shown(details.max_score)}"
        return tr("score {points}", points=points)
    counts = tr("{passed} of {total} passed", passed=attempt.passed, total=attempt.total)
    return counts if attempt.total else ""


def describe_fault(record: Recorded) -> str:
    return tr("by looser rules") if record.details.is_loosened else record.fault


def describe_mistake(mistake: Mistake) -> str:
    return tr(
        "{fault}: {count} times, on {problems}",
        fault=mistake.fault.rstrip(".。"),
        count=len(mistake.problems),
        problems=plural(len(set(mistake.problems)), "problem"),
    )


def describe_standing(own: list[Standing]) -> str:
    statuses = [one.status for one in own]
    solved, tried = statuses.count(Status.SOLVED), statuses.count(Status.TRIED)
    said = deferred("{solved} of {total} solved")
    if tried:
        said = deferred("{solved} of {total} solved, and {tried} tried")
    return tr(said, solved=solved, total=len(own), tried=tried)


def describe_mark(mark: Standing) -> str:
    word = tr("solved") if mark.status == Status.SOLVED else tr("tried")
    return f"{datetime.fromtimestamp(mark.time):%Y-%m-%d %H:%M}  {word}"


def history_lines(history: History, shell: Shell, is_whole: bool, is_of_one: bool) -> list[Line]:
    """`is_whole` shows every attempt, and `is_of_one` each one's causes and file too."""
    chapters = [
        [f"  {title_in_language(one.title, one.title_zh) or one.slug}", describe_standing(own)]
        for one, own in history.chapters
    ]
    sections: dict[str, list[Line]] = {
        ATTEMPTS: list(_attempt_lines(history.records, is_whole, is_of_one)),
        MARKS: [[f"  {describe_mark(one)}  {one.package.name}"] for one in history.marks],
        MISTAKES: list(_mistake_lines(history.mistakes, shell)),
        CHAPTERS: aligned(chapters),
        DUE: [["  ", Span(shell.line("show", slug), VERBATIM)] for slug in history.due],
    }
    lines: list[Line] = [] if history.records or history.marks else [[], [tr(NOTHING)]]
    for heading, own in sections.items():
        if own:
            lines += [[], [Span(tr(heading), "bold")], *own]
    return lines[1:]


def _attempt_lines(records: list[Recorded], is_whole: bool, is_of_one: bool) -> Iterator[Line]:
    chosen = records if is_whole else records[:NEWEST]
    rows: list[Line] = [
        [
            Span(f"  {one.attempt.time:%Y-%m-%d %H:%M}", "dim"),
            one.problem,
            Span(one.attempt.verdict, "green" if one.is_solved else "red"),
            describe_outcome(one),
        ]
        for one in chosen
    ]
    for row, one in zip(aligned(rows), chosen, strict=True):
        yield [*row, describe_fault(one)]
        if is_of_one:
            yield from (["    ", cause.message] for cause in one.details.causes)
            yield ["    ", Span(short_path(one.attempt.file), VERBATIM)]
    if left := len(records) - len(chosen):
        said = deferred("{count:,} more are earlier; name a problem, or give --days")
        yield ["  ", Span(tr(said, count=left), "dim")]


def _mistake_lines(mistakes: list[Mistake], shell: Shell) -> Iterator[Line]:
    for mistake in mistakes[:MOST_MISTAKES]:
        yield ["  ", describe_mistake(mistake)]
        if mistake.lesson:
            command = shell.line("show", mistake.lesson.slug)
            yield ["    ", Span(tr("Lesson: {command}", command=command), VERBATIM)]
