"""The learner's record: the attempts, the mistakes that recur, and what is due again."""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from ojsuite.core.messages import translated
from ojsuite.course.attempts import Attempt, Details, read_details
from ojsuite.course.order import Chapter, Course, read_course
from ojsuite.course.progress import Standing, Status, find_editorial_time, progress_folder
from ojsuite.course.record import list_stores, merge_attempts
from ojsuite.course.workspace import Workspace
from ojsuite.judging.result import FAULTS

SEVERAL = 3  # A problem that took so many failures is due again.
SAME_SITTING, WEEK = timedelta(days=1), timedelta(days=7)


class Recorded(NamedTuple):
    """An attempt, with all that is known of it."""

    problem: str
    attempt: Attempt
    details: Details

    @property
    def is_solved(self) -> bool:
        return self.attempt.verdict == "AC" and not self.details.is_loosened

    @property
    def fault(self) -> str:
        """It is a few words for why it failed, the same for all that fail so."""
        gists = [cause.gist for cause in self.details.causes[:1] if cause.gist]
        return translated(gists[0] if gists else FAULTS.get(self.attempt.verdict, ""))


class Mistake(NamedTuple):
    fault: str
    lesson: Chapter | None
    problems: list[str]  # There is one for each time that it was made.


class History(NamedTuple):
    records: list[Recorded]  # The newest is first.
    marks: list[Standing]  # These were tried or solved, though no attempt shows that.
    mistakes: list[Mistake]
    due: list[str]
    chapters: list[tuple[Chapter, list[Standing]]]  # These have been begun.


def read_history(
    workspace: Workspace, course: list[Standing], only: str = "", days: int | None = None
) -> History:
    """`only` is the name of one problem. What is due does not depend on `days`."""
    stores = list_stores(workspace.suite, workspace.practice)
    folders = {one.package.name: [store / one.package.name for store in stores] for one in course}
    folders |= {exercise.name: [exercise.attempts] for exercise in workspace.received()}
    judged = {
        name: [Recorded(name, one, read_details(one.file)) for one in merge_attempts(own)]
        for name, own in folders.items()
        if only in ("", name)
    }
    judged = {name: [one for one in own if one.attempt.verdict] for name, own in judged.items()}
    chosen = [one for one in course if one.package.name in judged]
    progress, due, marks = progress_folder(workspace.suite), [], []
    for standing in chosen:
        own = judged[slug := standing.package.name]
        if _is_more_than_attempts_show(standing, own):
            marks.append(standing)
        if _is_due(standing, own, find_editorial_time(progress, slug)):
            due.append(slug)

    since = datetime.now() - timedelta(days=days) if days else datetime.min
    records = [one for own in judged.values() for one in own if one.attempt.time >= since]
    records.sort(key=lambda one: one.attempt.time, reverse=True)
    marks = [one for one in marks if datetime.fromtimestamp(one.time) >= since]
    order = read_course(workspace.suite)
    begun = [one.chapter for one in chosen if one.status != Status.NEW or judged[one.package.name]]
    chapters = [
        (chapter, [one for one in course if one.chapter == chapter])
        for chapter in order.chapters
        if chapter in begun
    ]
    return History(records, marks, _find_recurring(order, records), due, chapters)


def _is_more_than_attempts_show(standing: Standing, records: list[Recorded]) -> bool:
    if standing.status == Status.SOLVED:
        return not any(one.is_solved for one in records)
    return standing.status == Status.TRIED and not records


def _is_due(standing: Standing, records: list[Recorded], editorial_time: float) -> bool:
    """Was it last solved a week ago or more, and only with the editorial or after failures?"""
    readings = {editorial_time, *(one.details.editorial_time for one in records)} - {0}
    events = [(datetime.fromtimestamp(time), "read") for time in readings]
    events += [(one.attempt.time, "solved") for one in records if one.is_solved]
    failures = [one for one in records if one.attempt.verdict not in ("AC", "CE", "JE")]
    events += [(one.attempt.time, "failed") for one in failures]
    if standing.status == Status.SOLVED and not any(one.is_solved for one in records):
        events.append((datetime.fromtimestamp(standing.time), "solved"))
    solved, was_hard, before = datetime.min, False, list[str]()
    for time, event in sorted(events):
        if time < solved + SAME_SITTING:  # To read on or to polish is no new try.
            continue
        before.append(event)
        if event == "solved":
            was_hard = "read" in before or before.count("failed") >= SEVERAL
            solved, before = time, []
    return was_hard and solved + WEEK <= datetime.now()


def _find_recurring(course: Course, records: Iterable[Recorded]) -> list[Mistake]:
    """Return them with those that were made on the most problems first."""
    found: dict[tuple[str, str], Mistake] = {}
    for one in records:
        if one.fault and one.attempt.verdict != "JE":
            kinds = [cause.kind for cause in one.details.causes[:1]] + [one.attempt.verdict]
            lesson = _find_teacher(course, kinds) or course.chapter_of(one.problem)
            key = one.fault, lesson.slug if lesson else ""
            found.setdefault(key, Mistake(one.fault, lesson, [])).problems.append(one.problem)
    recurring = [mistake for mistake in found.values() if len(mistake.problems) > 1]
    return sorted(recurring, key=lambda one: (-len(set(one.problems)), -len(one.problems)))


def _find_teacher(course: Course, kinds: Sequence[str]) -> Chapter | None:
    return next((one for kind in kinds for one in course.chapters if kind in one.teaches), None)
